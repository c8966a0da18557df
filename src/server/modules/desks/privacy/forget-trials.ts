import { sql } from "kysely";
import { retireSeedPairs } from "#modules/base/fairness";
import { openBooks } from "#modules/base/ledger";
import { MemberType } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import { eraseRows } from "#platform/database/erase-rows";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { erasedAccount } from "./holdings/account.ts";
import { ALIAS_PREFIX } from "./holdings/holding.ts";

const KEPT_FOR = 30 * DAY;
const TRIALS_AT_ONCE = 500;

/** All that a trial leaves outside the books. A table comes before those that it refers to. */
const TRIAL_TABLES = [
  "login_attempts",
  "sessions",
  "recent_games",
  "favourite_games",
  "content_reads",
  "inbox_messages",
  "chat_messages",
  "chat_conversations",
  "cases",
  "safeguards",
  "limit_raises",
  "last_spins",
  "last_shots",
  "daily_play",
  "round_stretches",
  "entry_stretches",
];

/** The trial book is never pruned, so each keeps its wallet, its rounds and a bare account. */
export async function forgetTrials(platform: Platform): Promise<void> {
  let mayHaveMore = true;
  while (mayHaveMore && !platform.background.stopping.aborted) {
    mayHaveMore = await inTransaction(platform.patientDb, (tx) => forgetSome(platform, tx));
  }
}

async function forgetSome({ clock }: Platform, tx: Tx): Promise<boolean> {
  const ended = await findDue(tx, clock.now());
  // Asked again under the wallet locks, which a legal hold takes too.
  const { now } = await openBooks(tx, ended, clock);
  const ids = (await findDue(tx, now)).filter((id) => ended.includes(id));
  if (ids.length === 0) return false;

  const own = sql`member_id = any(${ids}::bigint[])`;
  await eraseRows(tx, "case_messages", sql`case_id in (select id from cases where ${own})`, "rows");
  for (const table of TRIAL_TABLES) await eraseRows(tx, table, own, "rows");
  await retireSeedPairs(tx, ids, now);
  const bare = erasedAccount(sql`${ALIAS_PREFIX}::text || id`, now);
  await eraseRows(tx, "members", sql`id = any(${ids}::bigint[])`, bare);
  return true;
}

async function findDue(tx: Tx, now: Date): Promise<bigint[]> {
  const { rows } = await sql<{ id: bigint }>`
    select id from members
    where type = ${MemberType.freeTrial} and expires_at < ${shifted(now, -KEPT_FOR)}
      and anonymised_at is null
      and not exists (select from legal_holds where member_id = members.id)
      and not exists (select from rounds where member_id = members.id and status = 'open')
    order by expires_at, id limit ${TRIALS_AT_ONCE}`.execute(tx);
  return column(rows, "id");
}
