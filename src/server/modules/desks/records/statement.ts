import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import { type readStatement, STATEMENT_ITEMS } from "#contract/protection";
import { sumOf, toDecimal } from "#maths/money";
import { readWallet, spendable, type Transfer } from "#modules/base/ledger";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { inSnapshot, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import {
  type Condition,
  changeSums,
  entriesInSpan,
  roundsInSpan,
  spansOf,
  sumOfFreeStakes,
} from "./stretches.ts";

type Statement = ReplyOf<typeof readStatement>;
type Item = Statement["lines"][number]["item"];

const ITEMS: Record<Transfer["kind"], Item> = {
  deposit: "deposits",
  opening_balance: "broughtOver",
  hold: "withdrawals",
  hold_settled: "withdrawals",
  hold_released: "withdrawals",
  withdrawal_reversed: "withdrawals",
  stake: "stakes",
  round: "payouts",
  settlement: "payouts",
  jackpot: "payouts",
  poker: "payouts",
  tax: "tax",
  refund: "voids",
  reversal: "voids",
  bonus: "bonuses",
  bonus_forfeited: "bonuses",
  trial_credits: "bonuses",
  commission: "commissions",
  transfer: "transfers",
  correction: "corrections",
};

/** The last days, today included. The lines are the ledger's, so they lead from opening to closing. */
export function buildOwnStatement(
  platform: Platform,
  memberId: bigint,
  days: number,
): Promise<Statement> {
  const { timeZone } = platform.config;
  const firstDay = dayOf(shifted(platform.clock.now(), (1 - days) * DAY), timeZone);
  const start = startOfDay(firstDay, timeZone);

  return inSnapshot(platform.db, async (tx) => {
    const { deposits, withdrawals, stakes, payouts, fees, freeStakes, ...counts } =
      await readTotals(tx, memberId, firstDay, start);
    const changes = await readChanges(tx, memberId, start);
    // A fee never reaches the wallet, and a free spin's stake only passes through it.
    changes.push(
      ["deposits", fees],
      ["fees", -fees],
      ["stakes", freeStakes],
      ["bonuses", -freeStakes],
    );
    const sumFor = (item: Item): bigint =>
      sumOf(changes.map(([name, amount]) => (name === item ? amount : 0n)));
    const closing = spendable(await readWallet(tx, memberId));

    return {
      ...counts,
      opening: toDecimal(closing - sumOf(STATEMENT_ITEMS.map(sumFor))),
      lines: STATEMENT_ITEMS.filter(sumFor).map((item) => ({
        item,
        amount: toDecimal(sumFor(item)),
      })),
      closing: toDecimal(closing),
      deposits: toDecimal(deposits),
      withdrawals: toDecimal(withdrawals),
      stakes: toDecimal(stakes),
      payouts: toDecimal(payouts),
      net: toDecimal(payouts - stakes),
    };
  });
}

/** Such a stretch is read row by row. A later one counts whole. */
function straddles(start: Date): Condition {
  return sql`earliest < ${start} and latest >= ${start}`;
}

async function readChanges(db: Sql, memberId: bigint, start: Date): Promise<[Item, bigint][]> {
  const { rows } = await sql<
    { kind: Transfer["kind"] } & Record<"credits" | "debits" | "repaid", bigint>
  >`
    select kind, sum(credits)::bigint as credits, sum(debits)::bigint as debits,
      sum(repaid)::bigint as repaid
    from (
      select of_kind.* from entry_stretches,
        jsonb_to_recordset(changes) as of_kind (kind text, credits bigint, debits bigint, repaid bigint)
      where member_id = ${memberId} and earliest >= ${start}
      union all
      select of_kind.* from ${spansOf("entry_stretches", memberId, straddles(start))}, lateral (
        select kind::text, ${changeSums} from ${entriesInSpan}
        where created_at >= ${start} group by kind
      ) as of_kind
    ) as parts
    group by kind`.execute(db);
  return rows.flatMap(({ kind, credits, debits, repaid }): [Item, bigint][] => [
    [ITEMS[kind], credits],
    // A round that ends at once has its stake and its payout in one transfer.
    [kind === "round" ? "stakes" : ITEMS[kind], debits + repaid],
    ["debt", -repaid],
  ]);
}

function readTotals(db: Sql, memberId: bigint, firstDay: string, start: Date) {
  const paid = (table: string, figure: string) => sql<bigint>`(
    select coalesce(sum(${sql.ref(figure)}), 0)::bigint from ${sql.table(table)}
    where member_id = ${memberId} and status = 'paid' and paid_at >= ${start})`;
  const free = sql<bigint>`(
    select sum(amount)::bigint from (
      select free_stakes from round_stretches where member_id = ${memberId} and earliest >= ${start}
      union all
      select (select ${sumOfFreeStakes} from ${roundsInSpan} where placed_at >= ${start})
      from ${spansOf("round_stretches", memberId, straddles(start))}
    ) as parts (amount))`;
  return db
    .selectFrom("dailyPlay")
    .select([
      paid("deposits", "amount").as("deposits"),
      paid("deposits", "fee").as("fees"),
      paid("withdrawals", "amount").as("withdrawals"),
      free.as("freeStakes"),
      sql<bigint>`coalesce(sum(stakes - free_stakes), 0)::bigint`.as("stakes"),
      sql<bigint>`coalesce(sum(payouts), 0)::bigint`.as("payouts"),
      sql<number>`coalesce(sum(rounds), 0)::integer`.as("rounds"),
      sql<number>`count(distinct day)::integer`.as("daysPlayed"),
    ])
    .where("memberId", "=", memberId)
    .where("day", ">=", firstDay)
    .executeTakeFirstOrThrow();
}
