import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/records";
import { toDecimal } from "#maths/money";
import type { Transfer } from "#modules/base/ledger";
import { type Paging, toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { during, overlaps } from "./periods.ts";
import { entriesInSpan, firstIds, spansOf } from "./stretches.ts";

type TransactionType = contract.Transaction["type"];

const TYPES: Record<Transfer["kind"], TransactionType> = {
  deposit: "deposit",
  opening_balance: "opening_balance",
  round: "win",
  stake: "bet",
  settlement: "win",
  refund: "refund",
  jackpot: "win",
  poker: "win",
  tax: "tax",
  hold: "held",
  hold_settled: "held",
  hold_released: "released",
  withdrawal_reversed: "released",
  bonus: "bonus",
  bonus_forfeited: "bonus",
  commission: "commission",
  transfer: "transfer",
  trial_credits: "trial_credits",
  reversal: "correction",
  correction: "correction",
};

const roundOfTransfer = sql<bigint>`
  substring(transfers.reference from '^round:([0-9]+)$')::bigint`;

// A move between cash and debt has its opposite among the last few entries of the same transfer.
const isDebtMove = sql<boolean>`exists (
  select from (
    select account, transfer_id, amount from entries as later
    where member_id = entries.member_id and id > entries.id
    order by id limit 4
  ) as next
  where account = 'debt' and transfer_id = entries.transfer_id and amount = -entries.amount)`;

const otherSide = sql<string | null>`(
  select username from member_transfers join members on members.id =
    case when sender_id = entries.member_id then receiver_id else sender_id end
  where member_transfers.id = substring(transfers.reference from '^transfer:([0-9]+)$')::bigint)`;

function typeOf(entry: {
  kind: Transfer["kind"];
  amount: bigint;
  isDebtMove: boolean;
}): TransactionType {
  if (entry.isDebtMove) return "debt";
  return entry.kind === "round" && entry.amount < 0n ? "bet" : TYPES[entry.kind];
}

export async function listTransactions(
  { db, config }: Platform,
  memberId: bigint,
  query: contract.Period & Paging,
): Promise<ReplyOf<typeof contract.listTransactions>> {
  const spans = spansOf("entry_stretches", memberId, overlaps(query, config.timeZone), query);
  const found = sql`
    select id from ${entriesInSpan}
    where account in ('cash', 'bonus')
      and ${during("createdAt", query, config.timeZone)}`;
  const entries = await db
    .selectFrom("entries")
    .innerJoin("transfers", "transfers.id", "entries.transferId")
    .leftJoin("rounds", (join) => join.on("rounds.id", "=", roundOfTransfer))
    .leftJoin("games", "games.gameId", "rounds.gameId")
    .select(["entries.id", "account", "amount", "balanceAfter", "kind", "transfers.createdAt"])
    .select(["games.name", isDebtMove.as("isDebtMove"), otherSide.as("otherSide")])
    .where("entries.memberId", "=", memberId)
    .where(sql<boolean>`entries.id = any(${firstIds(spans, found, query)})`)
    .orderBy("entries.id", "desc")
    .execute();
  return toPage(entries, query.limit, (entry) => ({
    id: String(entry.id),
    type: typeOf(entry),
    gameName: entry.name,
    otherSide: entry.otherSide,
    account: entry.account === "bonus" ? "bonus" : "cash",
    amount: toDecimal(entry.amount),
    balance: toDecimal(entry.balanceAfter ?? 0n),
    createdAt: entry.createdAt.toISOString(),
  }));
}
