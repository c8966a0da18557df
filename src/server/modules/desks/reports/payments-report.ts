import { type RawBuilder, sql } from "kysely";
import * as contract from "#contract/admin/payment-setup";
import { toDecimal } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { cashierSettings } from "#modules/business/cashier";
import { endOfDay, startOfDay } from "#platform/calendar";
import { csvReply } from "#platform/http/csv-reply";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkPeriod } from "./period.ts";

interface Sums {
  /** Null on the row that totals the period. */
  name: string | null;
  deposits: number;
  withdrawals: number;
  moneyIn: bigint;
  moneyOut: bigint;
  fees: bigint;
}

const COLUMNS = ["Deposits", "Money in", "Withdrawals", "Money out", "Fees", "Net"];

export function mountPaymentsReport(router: Router, platform: Platform): void {
  router.route(
    contract.readPaymentsReport,
    async ({ query }) => checkPeriod(query) ?? { list: await sumPayments(platform, query) },
  );

  router.raw(contract.exportPaymentsReport, async ({ query }) => {
    const refusal = checkPeriod(query);
    if (refusal) return refusal;
    const rows = (await sumPayments(platform, query)).map((row) => [
      row.name,
      row.deposits,
      row.moneyIn,
      row.withdrawals,
      row.moneyOut,
      row.fees,
      row.net,
    ]);
    return csvReply(
      `payments-by-${query.by}-${query.from}-${query.to}.csv`,
      [query.by.charAt(0).toUpperCase() + query.by.slice(1), ...COLUMNS],
      rows,
    );
  });
}

/** A shift is named by when it began, so the hours after midnight belong to the evening before. */
function shiftOf(platform: Platform): RawBuilder<string> {
  const { shiftStarts } = settingsOf(platform, cashierSettings);
  const local = sql`(at at time zone ${platform.config.timeZone})`;
  return sql`(
    select to_char(max(began), 'YYYY-MM-DD HH24:MI')
    from unnest(${shiftStarts}::integer[]) as starts (hour), (values (0), (1)) as days (back),
      lateral (select ${local}::date - back + make_interval(hours => hour) as began) as shifts
    where began <= ${local})`;
}

async function sumPayments(
  platform: Platform,
  { from, to, by }: contract.PaymentsQuery,
): Promise<contract.PaymentsRow[]> {
  const { timeZone } = platform.config;
  const names = {
    method: sql`method_name`,
    cashier: sql`coalesce(cashier, 'Automatic')`,
    shift: shiftOf(platform),
  };
  const { rows } = await sql<Sums>`
    with moves (at, method_name, cashier, deposits, withdrawals, money_in, money_out, fee) as (
      select paid_at, method_name, closed_by, 1, 0, amount, 0::bigint, fee from deposits
      union all
      select paid_at, method_name, coalesce(closed_by, approved_by), 0, 1, 0::bigint, amount - fee, fee
      from withdrawals
      union all
      select reversed_at, method_name, coalesce(closed_by, approved_by), 0, -1, 0::bigint, fee - amount, -fee
      from withdrawals where paid_at is not null
    ), named as (
      select ${names[by]} as name, * from moves
      where at >= ${startOfDay(from, timeZone)} and at < ${endOfDay(to, timeZone)}
    )
    select name,
      coalesce(sum(deposits), 0)::integer as deposits,
      coalesce(sum(withdrawals), 0)::integer as withdrawals,
      coalesce(sum(money_in), 0)::bigint as money_in,
      coalesce(sum(money_out), 0)::bigint as money_out,
      coalesce(sum(fee), 0)::bigint as fees
    from named group by rollup (name) order by name nulls last`.execute(platform.db);
  return rows.map(({ name, moneyIn, moneyOut, fees, ...counts }) => ({
    ...counts,
    name: name ?? "Total",
    moneyIn: toDecimal(moneyIn),
    moneyOut: toDecimal(moneyOut),
    fees: toDecimal(fees),
    net: toDecimal(moneyIn - moneyOut),
  }));
}
