import { type Generated, sql } from "kysely";
import type { Events } from "#contract/events";
import type { Money } from "#maths/money";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { dropReversedWins, rollUpBestWins } from "./winner-board.ts";

declare module "#platform/database/sql" {
  interface Tables {
    dailyLedger: { day: string; kind: string; account: string; debits: Money; credits: Money };
    dailyPeople: { day: string; signUps: Generated<number>; firstDeposits: Generated<number> };
    depositors: { memberId: bigint };
  }
}

/** Keeps the daily totals, off the paths that move money. Every report reads these. */
export function keepTotals({ outbox, config: { timeZone } }: Platform): void {
  outbox.consume("rounds.settled", (tx, batches) =>
    rollUpBestWins(tx, column(batches, "roundIds").flat(), timeZone),
  );
  outbox.consume("rounds.reversed", (tx, batches) =>
    dropReversedWins(tx, column(batches, "roundIds").flat()),
  );
  outbox.consume("transfers.saved", (tx, events) => rollUpLedger(tx, events, timeZone));
  outbox.consume("wallet.opened", (tx, events) =>
    rollUpSignUps(tx, column(events, "memberId"), timeZone),
  );
  outbox.consume("deposit.paid", (tx, events) => rollUpFirstDeposits(tx, events, timeZone));
}

async function rollUpLedger(
  tx: Tx,
  events: Events["transfers.saved"][],
  timeZone: string,
): Promise<void> {
  const totals = events.flatMap(({ at, totals }) => totals.map((total) => ({ at, ...total })));
  await sql`
    insert into daily_ledger as totals (day, kind, account, debits, credits)
    select (at at time zone ${timeZone})::date, kind, account, sum(debits), sum(credits)
    from json_to_recordset(${JSON.stringify(totals)})
      as given (at timestamptz, kind text, account text, debits bigint, credits bigint)
    group by 1, 2, 3
    on conflict (day, kind, account) do update
      set debits = totals.debits + excluded.debits, credits = totals.credits + excluded.credits`.execute(
    tx,
  );
}

async function rollUpSignUps(tx: Tx, memberIds: string[], timeZone: string): Promise<void> {
  await sql`
    insert into daily_people as totals (day, sign_ups)
    select (created_at at time zone ${timeZone})::date, count(*)
    from members join wallets on member_id = id
    where id = any(${memberIds}::bigint[]) and book = 'real'
    group by 1 order by 1
    on conflict (day) do update set sign_ups = totals.sign_ups + excluded.sign_ups`.execute(tx);
}

async function rollUpFirstDeposits(
  tx: Tx,
  events: Events["deposit.paid"][],
  timeZone: string,
): Promise<void> {
  await sql`
    with paid as (
      select member_id, min(at) as at
      from unnest(${column(events, "memberId")}::bigint[], ${column(events, "at")}::timestamptz[])
        as given (member_id, at)
      group by member_id
    ), first as (
      insert into depositors select member_id from paid on conflict do nothing returning member_id
    )
    insert into daily_people as totals (day, first_deposits)
    select (at at time zone ${timeZone})::date, count(*) from paid join first using (member_id)
    group by 1 order by 1
    on conflict (day) do update
      set first_deposits = totals.first_deposits + excluded.first_deposits`.execute(tx);
}
