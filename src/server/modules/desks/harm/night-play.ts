import { TZDate } from "@date-fns/tz";
import { sql } from "kysely";
import type { CountedPlay } from "#contract/events";
import { DAY, MINUTE, shifted } from "#platform/clock";
import { column, groupedBy, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const QUARTER = 15 * MINUTE;
const NIGHT_ENDS_AT_HOUR = 6;
const KEPT_FOR = 8 * DAY;

/** Follows the roll-up of settled bets, so that no detector has to read a week of rounds. */
export async function noteNightPlay(
  { config }: Platform,
  tx: Tx,
  play: CountedPlay[],
): Promise<void> {
  const byQuarter = groupedBy(play, ({ placedAt }) => Math.floor(placedAt.getTime() / QUARTER));
  const rows = [...byQuarter].flatMap(([number, bets]) => {
    const quarter = new Date(number * QUARTER);
    if (new TZDate(quarter, config.timeZone).getHours() >= NIGHT_ENDS_AT_HOUR) return [];
    const memberIds = [...new Set(column(bets, "memberId"))];
    return memberIds.map((memberId) => ({ memberId, quarter: quarter.toISOString() }));
  });
  if (rows.length === 0) return;
  await sql`
    insert into night_play
    select * from unnest(${column(rows, "memberId")}::bigint[], ${column(rows, "quarter")}::timestamptz[])
    order by 1, 2 on conflict do nothing`.execute(tx);
}

export async function forgetOldNights({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("nightPlay").where("quarter", "<", shifted(clock.now(), -KEPT_FOR)).execute();
}
