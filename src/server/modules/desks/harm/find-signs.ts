import { type RawBuilder, sql } from "kysely";
import type { z } from "zod";
import type { harmSchema, Sign } from "#contract/harm";
import { toDecimal, wholePesos } from "#maths/money";
import { dayOf } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";

export interface Search {
  rules: z.output<typeof harmSchema>;
  now: Date;
  timeZone: string;
}

/** Selects from `players`, who each have the moment after which their activity counts. */
type Detector = (search: Search) => RawBuilder<unknown>;

const WEEK = 7 * DAY;
const LOST_PERCENT = 80;
const LATEST_ROUNDS = 20_000;
const QUARTERS_OF_A_LONG_NIGHT = 12;
const FEWEST_DAYS = { recent: 3, earlier: 4 };

/** Deposits in a day, each at least as large as the one before, of which most was lost meanwhile. */
const chasing: Detector = ({ rules, now }) => sql`
  with paid as (
    select member_id, amount, paid_at, count(*) over (partition by member_id) as in_day,
      lag(amount) over in_order as last_amount, lag(paid_at) over in_order as last_at
    from players join deposits using (member_id)
    where paid_at > greatest(since, ${shifted(now, -DAY)})
    window in_order as (partition by member_id order by paid_at, id)
  ), repeated as materialized (
    select * from paid where in_day > ${rules.chasingDeposits} and amount >= last_amount
  ), played as materialized (
    select latest.* from (select distinct member_id from repeated) as depositors, lateral (
      select member_id, settled_at, status, stake, bonus_stake, payout, bonus_payout from rounds
      where member_id = depositors.member_id order by id desc limit ${LATEST_ROUNDS}
    ) as latest
    where status = 'settled' and settled_at > ${shifted(now, -DAY)}
  ), chased as (
    select member_id, amount from repeated join played using (member_id)
    where settled_at >= last_at and settled_at < paid_at
    group by member_id, paid_at, amount, last_amount
    having sum(stake - bonus_stake - payout + bonus_payout) * 100 >= last_amount * ${LOST_PERCENT}
  )
  select member_id, count(*) as count, sum(amount) as amount from chased group by member_id
  having count(*) >= ${rules.chasingDeposits} and sum(amount) >= ${wholePesos(rules.smallestAmount)}`;

/** Stakes for each day of play in the last week, against those of the four weeks before. */
const rising: Detector = ({ rules, now, timeZone }) => {
  const daysAgo = (days: number): string => dayOf(shifted(now, -days * DAY), timeZone);
  return sql`
    with days as (
      select member_id, sum(stakes - free_stakes) as stakes, day <= ${daysAgo(7)} as is_earlier,
        day > greatest(${daysAgo(7)}::date, (since at time zone ${timeZone})::date) as is_recent
      from players join daily_play using (member_id) where day > ${daysAgo(35)}
      group by member_id, day, since having sum(stakes - free_stakes) > 0
    ), averages as (
      select member_id, avg(stakes) filter (where is_recent) as recent,
        avg(stakes) filter (where is_earlier) as earlier
      from days group by member_id
      having count(*) filter (where is_recent) >= ${FEWEST_DAYS.recent}
        and count(*) filter (where is_earlier) >= ${FEWEST_DAYS.earlier}
    )
    select member_id, floor(recent / earlier) as count, floor(recent) as amount from averages
    where recent >= earlier * ${rules.risingTimes} and recent >= ${wholePesos(rules.smallestAmount)}`;
};

const nights: Detector = ({ rules, now, timeZone }) => sql`
  select member_id, count(*) as count, 0 as amount from (
    select member_id, (quarter at time zone ${timeZone})::date
    from players join night_play using (member_id)
    where quarter > greatest(since, ${shifted(now, -WEEK)})
    group by 1, 2 having count(*) >= ${QUARTERS_OF_A_LONG_NIGHT}
  ) as long_nights
  group by member_id having count(*) >= ${rules.longNights}`;

/** A deposit that was only left unpaid has not failed. */
const failedDeposits: Detector = ({ rules, now }) => sql`
  select member_id, count(*) as count, sum(amount) as amount
  from players join deposits using (member_id)
  where status in ('failed', 'rejected') and created_at > greatest(since, ${shifted(now, -DAY)})
  group by member_id having count(*) >= ${rules.failedDeposits}`;

const cancelledWithdrawals: Detector = ({ rules, now }) => sql`
  select member_id, count(*) as count, sum(amount) as amount
  from players join withdrawals using (member_id)
  where status = 'cancelled' and created_at > greatest(since, ${shifted(now, -WEEK)})
  group by member_id having count(*) >= ${rules.cancelledWithdrawals}`;

const DETECTORS: [Sign["kind"], Detector][] = [
  ["chasing", chasing],
  ["rising", rising],
  ["nights", nights],
  ["failed_deposits", failedDeposits],
  ["cancelled_withdrawals", cancelledWithdrawals],
];

/** What staff have already looked at is never a sign again. */
export async function findSigns(
  db: Sql,
  memberIds: bigint[],
  search: Search,
): Promise<Map<bigint, Sign[]>> {
  const signs = new Map<bigint, Sign[]>();
  for (const [kind, detect] of DETECTORS) {
    const { rows } = await sql<{ memberId: bigint; count: number; amount: bigint }>`
      with players as materialized (
        select member_id, (select max(reviewed_at) from harm_flags where member_id = given.member_id) as since
        from unnest(${memberIds}::bigint[]) as given (member_id)
      )
      select member_id, count::integer, amount::bigint from (${detect(search)}) as found`.execute(
      db,
    );
    for (const { memberId, count, amount } of rows) {
      const sign = { kind, count, amount: toDecimal(amount) };
      signs.set(memberId, [...(signs.get(memberId) ?? []), sign]);
    }
  }
  return signs;
}
