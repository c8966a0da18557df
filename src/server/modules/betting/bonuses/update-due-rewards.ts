import { sql } from "kysely";
import { CENTAVO } from "#maths/money";
import { openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { tellMember } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { updateRewards } from "./move-reward.ts";
import { isRunningRow } from "./store.ts";

/** Visits each member with a reward that has expired, is played out, or could start. */
export async function updateDueRewards(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const { rows } = await sql<{ memberId: bigint }>`
    select distinct member_id from rewards as own join wallets using (member_id)
    where status in ('joined', 'process', 'issued') and (
      expires_at <= ${clock.now()}
      or (${isRunningRow} and spins_left = 0 and open_bets = 0 and bonus < ${CENTAVO})
      or (status = 'process' and not exists (
        select from rewards where member_id = own.member_id and ${isRunningRow}))
    )`.execute(db);
  for (const { memberId } of rows) {
    await inTransaction(db, async (tx) => {
      const books = await openBooks(tx, [memberId], clock);
      await updateRewards(books, memberId);
      await saveAndAnnounce(platform, books);
      await tellMember(platform, tx, memberId, "rewards");
    });
  }
}
