import { type RawBuilder, sql } from "kysely";
import {
  type Approvable,
  type DepositItem,
  MOST_APPROVED_AT_ONCE,
  type PaymentSearch,
  type WithdrawalItem,
} from "#contract/admin/payments";
import { toDecimal } from "#maths/money";
import { readAmount } from "#modules/base/ledger";
import { readMember } from "#modules/people/members";
import { type Page, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { warningsAbout } from "./player-facts.ts";
import { presentDeposit, presentWithdrawal } from "./present-payments.ts";
import { DEPOSITS_FOR_STAFF, foldReference, OPEN_WITHDRAWALS } from "./rules.ts";
import type { DepositRow, WithdrawalRow } from "./tables.ts";
import { doubtOf } from "./withdrawals/close-payout.ts";

type Search = PaymentSearch & { status?: string };

export const player = sql<DepositItem["player"]>`(
  select json_build_object('id', public_id, 'username', username)
  from members where members.id = member_id)`.as("player");

// Whichever gave the reference first is the original, unless the other has since been closed with it.
const duplicateOf = sql<string | null>`(
  select other.public_id from deposits as other
  where other.id <> deposits.id and (other.closing_reference = deposits.transfer_reference
    or (other.transfer_reference = deposits.transfer_reference and other.id < deposits.id))
  order by other.id limit 1)`.as("duplicateOf");

const hasReceipt =
  sql<boolean>`exists (select from deposit_receipts where deposit_id = deposits.id)`.as(
    "hasReceipt",
  );

function matching(
  platform: Platform,
  { text, from, to, status, cursor, ...search }: Search,
  { open, references }: { open: string[]; references: string[] },
): RawBuilder<boolean> | Refusal {
  const amount = search.amount && readAmount(platform, search.amount, "amount");
  if (isRefusal(amount)) return amount;
  const conditions = [
    status && sql`status = any(${status === "open" ? open : [status]}::text[])`,
    amount && sql`amount = ${amount}`,
    from && sql`created_at >= ${from}`,
    to && sql`created_at <= ${to}`,
    cursor && (status === "open" ? sql`id > ${cursor}` : sql`id < ${cursor}`),
    text &&
      sql`(public_id = ${text.toLowerCase()}
        or member_id = (select id from members where username = ${text.toLowerCase()})
        or ${foldReference(text)} in (${sql.join(references.map((name) => sql.ref(name)))}))`,
  ];
  return sql<boolean>`${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)}`;
}

export async function searchDeposits(
  platform: Platform,
  search: Search,
): Promise<Page<DepositItem> | Refusal> {
  const references = ["transferReference", "closingReference"];
  const filter = matching(platform, search, { open: DEPOSITS_FOR_STAFF, references });
  if (isRefusal(filter)) return filter;
  const rows = await platform.db
    .selectFrom("deposits")
    .selectAll()
    .select([player, duplicateOf, hasReceipt])
    .where(filter)
    .orderBy("id", search.status === "open" ? "asc" : "desc")
    .limit(search.limit + 1)
    .execute();
  return toPage(rows, search.limit, presentDepositItem);
}

function presentDepositItem(
  row: DepositRow & Pick<DepositItem, "player" | "duplicateOf" | "hasReceipt">,
): DepositItem {
  return { ...row, ...presentDeposit(row), askedAmount: toDecimal(row.askedAmount) };
}

export async function findDepositItem(
  db: Sql,
  id: string,
): Promise<{ row: DepositRow; item: DepositItem } | undefined> {
  const row = await db
    .selectFrom("deposits")
    .selectAll()
    .select([player, duplicateOf, hasReceipt])
    .where("publicId", "=", id)
    .executeTakeFirst();
  return row && { row, item: presentDepositItem(row) };
}

export async function findWithdrawalItem(
  platform: Platform,
  id: string,
): Promise<{ row: WithdrawalRow; item: WithdrawalItem } | undefined> {
  const row = await platform.db
    .selectFrom("withdrawals")
    .selectAll()
    .select(player)
    .where("publicId", "=", id)
    .executeTakeFirst();
  return row && { row, item: presentWithdrawalItem(platform, row) };
}

export async function searchWithdrawals(
  platform: Platform,
  search: Search,
): Promise<Page<WithdrawalItem> | Refusal> {
  const filter = matching(platform, search, {
    open: OPEN_WITHDRAWALS,
    references: ["closingReference"],
  });
  if (isRefusal(filter)) return filter;
  const rows = await platform.db
    .selectFrom("withdrawals")
    .selectAll()
    .select(player)
    .where(filter)
    .orderBy("id", search.status === "open" ? "asc" : "desc")
    .limit(search.limit + 1)
    .execute();
  return toPage(rows, search.limit, (row) => presentWithdrawalItem(platform, row));
}

/** With the warnings that a cashier would see on opening each. */
export async function listApprovable(platform: Platform, username: string): Promise<Approvable[]> {
  const { db } = platform;
  const rows = await db
    .selectFrom("withdrawals")
    .selectAll()
    .select(player)
    .where("status", "in", ["requested", "escalated"])
    .where("firstApprovedBy", "is distinct from", username)
    .orderBy("id")
    .limit(MOST_APPROVED_AT_ONCE)
    .execute();
  const list: Approvable[] = [];
  for (const row of rows) {
    const warnings = await warningsAbout(platform, db, await readMember(db, row.memberId), row);
    list.push({ ...presentWithdrawalItem(platform, row), warnings });
  }
  return list;
}

function presentWithdrawalItem(
  platform: Platform,
  row: WithdrawalRow & Pick<WithdrawalItem, "player">,
): WithdrawalItem {
  return { ...row, ...presentWithdrawal(platform, row), ...doubtOf(platform, row) };
}
