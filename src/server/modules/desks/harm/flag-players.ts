import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import type { Sign } from "#contract/harm";
import { settingsOf } from "#modules/base/settings";
import { tellMember } from "#modules/people/members";
import { changeSafeguards, setFlagged } from "#modules/people/protection";
import { dayOf } from "#platform/calendar";
import { DAY, HOUR, shifted } from "#platform/clock";
import { column, inGroups, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { findSigns, type Search } from "./find-signs.ts";
import { harmSettings } from "./settings.ts";
import { findStandingFlag } from "./store.ts";

/** Several runs long, so that a run which is missed leaves nobody out. */
const RECENT = 2 * HOUR;
const PLAYERS_A_QUERY = 200;

export async function flagPlayers(platform: Platform): Promise<void> {
  const { db, clock, config, background } = platform;
  const rules = settingsOf(platform, harmSettings);
  if (!rules.enabled) return;
  const search = { rules, now: clock.now(), timeZone: config.timeZone };
  for (const memberIds of inGroups(await findActive(db, search), PLAYERS_A_QUERY)) {
    if (background.stopping.aborted) return;
    for (const [memberId, signs] of await findSigns(db, memberIds, search)) {
      await raiseFlag(platform, memberId, signs);
    }
  }
}

/** Each part reads an index by time. A withdrawal keeps no time of its cancelling. */
async function findActive(db: Sql, { now, timeZone }: Search): Promise<bigint[]> {
  const recently = shifted(now, -RECENT);
  const { rows } = await sql<{ memberId: bigint }>`
    select member_id from daily_play join safeguards using (member_id)
    where day >= ${dayOf(recently, timeZone)} and book = 'real' and last_bet_at >= ${recently}
    union select member_id from night_play where quarter >= ${recently}
    union select member_id from deposits where created_at >= ${recently} or paid_at >= ${recently}
    union select member_id from withdrawals
    where created_at >= ${shifted(now, -7 * DAY)} and status = 'cancelled'`.execute(db);
  return column(rows, "memberId");
}

/** A new sign puts a watched player back in the queue, and shows them their figures again. */
function raiseFlag(platform: Platform, memberId: bigint, found: Sign[]): Promise<void> {
  return changeSafeguards(platform, { memberId }, async (change) => {
    const { tx, now } = change;
    const flag = await findStandingFlag(tx, memberId);
    if (!flag) {
      await tx
        .insertInto("harmFlags")
        .values({ memberId, status: "open", signs: JSON.stringify(found), raisedAt: now })
        .execute();
      return setFlagged(platform, change, true);
    }

    const earlier = flag.signs.filter(({ kind }) => !found.some((sign) => sign.kind === kind));
    const signs = [...found, ...earlier];
    const isOpen = flag.status === "open";
    if (isOpen && isDeepStrictEqual(signs, flag.signs)) return;
    await tx
      .updateTable("harmFlags")
      .set({ status: "open", signs: JSON.stringify(signs), isSeen: isOpen && flag.isSeen })
      .where("id", "=", flag.id)
      .execute();
    await tellMember(platform, tx, memberId, "member");
  });
}
