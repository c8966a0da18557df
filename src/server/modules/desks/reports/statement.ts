import { sql } from "kysely";
import type { MonthFigures, Period, PlayRow, Rates, Statement } from "#contract/admin/reports";
import { pesos, sumOf, toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";
import { leviedRevenue, listLevies, percentOf } from "./levies.ts";
import { periodOfMonth } from "./period.ts";
import { everyPlayRow, totalPlay } from "./play-report.ts";
import { ratesOf } from "./regulator-rates.ts";
import { type AccountSums, sumAccounts } from "./trial-balance.ts";

type Movement = Statement["movements"][number];

/** Money that is held for a withdrawal, or owed, is still the player's cash position. */
const CASH_ACCOUNTS = ["cash", "held", "debt"];

const PLAY = "Play: payouts and refunds, less stakes";

const movementLabels: Record<string, string> = {
  deposit: "Deposits",
  hold_settled: "Withdrawals",
  withdrawal_reversed: "Withdrawals",
  fees: "Payment fees",
  round: PLAY,
  stake: PLAY,
  settlement: PLAY,
  refund: PLAY,
  reversal: PLAY,
  tax: "Tax withheld from prizes",
  bonus: "Bonuses",
  bonus_forfeited: "Bonuses",
  commission: "Commissions of agents",
  correction: "Adjustments",
  opening_balance: "Balances brought from another platform",
};

export async function buildStatement(db: Sql, month: string, today: string): Promise<MonthFigures> {
  const period = periodOfMonth(month);
  const accounts = await sumAccounts(db, period);
  const rates = await ratesOf(db, month);
  const byType = (await collect(everyPlayRow(db, "type", period))).map((row) =>
    withShare(row, rates),
  );
  const total = await totalPlay(db, period);
  const booked = accounts.filter(({ account }) => account === "stakes" || account === "payouts");
  const share = sumOf(byType.map((row) => pesos(row.share)));
  const levies = listLevies(total, share, rates);
  const { credits = 0n, debits = 0n } =
    accounts.find(({ account }) => account === "tax_withheld") ?? {};

  return {
    isOpen: period.to >= today,
    movements: [
      balances("Opening player balances", accounts, (sums) => sums.opening),
      ...(await movementsIn(db, period)),
      balances("Closing player balances", accounts, (sums) => sums.opening + changeOf(sums)),
    ],
    byType,
    byVendor: await collect(everyPlayRow(db, "vendor", period)),
    total: { ...total, share: toDecimal(share) },
    differenceFromLedger: toDecimal(pesos(total.grossRevenue) - sumOf(booked.map(changeOf))),
    rates,
    levies,
    leviesDue: toDecimal(sumOf(levies.map(({ due }) => pesos(due)))),
    withholding: {
      withheld: toDecimal(credits),
      returned: toDecimal(debits),
      due: toDecimal(credits - debits),
    },
  };
}

function changeOf({ credits, debits }: AccountSums): bigint {
  return credits - debits;
}

function movement(label: string, cash: bigint, bonus: bigint): Movement {
  return { label, cash: toDecimal(cash), bonus: toDecimal(bonus), total: toDecimal(cash + bonus) };
}

function balances(
  label: string,
  accounts: AccountSums[],
  figure: (sums: AccountSums) => bigint,
): Movement {
  const sumOver = (names: string[]): bigint =>
    sumOf(accounts.filter(({ account }) => names.includes(account)).map(figure));
  return movement(label, sumOver(CASH_ACCOUNTS), sumOver(["bonus"]));
}

/** Every kind of transfer that changed the players' balances has a line, so the lines always add up. */
async function movementsIn(db: Sql, { from, to }: Period): Promise<Movement[]> {
  const { rows } = await sql<{ kind: string; cash: bigint; bonus: bigint }>`
    select kind,
      coalesce(sum(credits - debits) filter (where account = any(${[...CASH_ACCOUNTS, "fees"]})), 0)::bigint as cash,
      coalesce(sum(credits - debits) filter (where account = 'bonus'), 0)::bigint as bonus
    from daily_ledger where day between ${from} and ${to} group by kind
    -- Fees have their own line, so that deposits and withdrawals read as the bank saw them.
    union all
    select 'fees', coalesce(sum(debits - credits), 0)::bigint, 0
    from daily_ledger where day between ${from} and ${to} and account = 'fees'`.execute(db);
  const labelOf = (kind: string): string => movementLabels[kind] ?? `Other: ${kind}`;
  const moved = rows.filter(({ cash, bonus }) => cash !== 0n || bonus !== 0n);
  const labels = new Set([
    ...Object.values(movementLabels),
    ...moved.map((row) => labelOf(row.kind)),
  ]);

  return [...labels].map((label) => {
    const kinds = moved.filter((row) => labelOf(row.kind) === label);
    return movement(
      label,
      sumOf(kinds.map((row) => row.cash)),
      sumOf(kinds.map((row) => row.bonus)),
    );
  });
}

/** A type that lost money in the month owes nothing, and offsets no other. */
function withShare(row: PlayRow, rates: Rates): Statement["byType"][number] {
  const percent = rates.percentByType[row.key] ?? "0";
  return { ...row, percent, share: toDecimal(percentOf(leviedRevenue(row, rates), percent)) };
}

async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}
