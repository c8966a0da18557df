import { type Generated, type Selectable, sql } from "kysely";
import type { Arrival, BankLine, LineQuery } from "#contract/admin/bank-statements";
import type { DateOrder, SheetOptions } from "#contract/admin/imports";
import { type Money, toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { newestFirst, type Page, toPage } from "#platform/database/pages";
import {
  inTransaction,
  type Json,
  type Sql,
  type Tables,
  type Tx,
  takeTurns,
} from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { player } from "../queues.ts";
import { refuse } from "../refusals.ts";
import { startsThatFit } from "./judge-transfer.ts";

/** It holds for a file with the same titles, so a bank's new layout is never read as its old one. */
export interface SavedLayout extends Pick<SheetOptions, "columns" | "values" | "encoding"> {
  titles: string[];
  dateOrder?: DateOrder;
}

declare module "#platform/database/sql" {
  interface Tables {
    bankLines: {
      id: Generated<bigint>;
      method: string;
      fingerprint: string;
      reference: string | null;
      amount: Money;
      arrivedAt: Date;
      hasTime: boolean;
      isReversed: Generated<boolean>;
      importedBy: string;
      depositId: bigint | null;
      resolvedBy: string | null;
      resolution: string | null;
    };
    bankOutgoings: { method: string; reference: string; amount: Money };
    bankLayouts: { method: string; layout: Json<SavedLayout> };
  }
}

export type LineRow = Selectable<Tables["bankLines"]>;
export type LineFacts = Pick<LineRow, "reference" | "amount" | "arrivedAt" | "hasTime">;

const MOST_CANDIDATES = 3;

export const isOpen = sql<boolean>`(deposit_id is null and resolved_by is null)`;

export function presentArrival({ reference, amount, arrivedAt, hasTime }: LineFacts): Arrival {
  return { reference, amount: toDecimal(amount), arrivedAt: arrivedAt.toISOString(), hasTime };
}

/** So that a credit and an import that meet each see what the other did. */
export function takeTurnAtLines(tx: Tx): Promise<void> {
  return takeTurns(tx, "bank lines");
}

/** Gives each transfer that has arrived, or only the one named, the line with its reference and amount. */
export async function linkLines(tx: Tx, depositId?: bigint): Promise<void> {
  await takeTurnAtLines(tx);
  await sql`
    with pairs as (
      select distinct on (deposits.id) deposits.id as deposit, line.id as line
      from bank_lines as line join deposits
        on ltrim(closing_reference, '0') = ltrim(line.reference, '0') and deposits.amount = line.amount
      where ${isOpen} and provider = 'manual' and status in ('paid', 'held', 'returned')
        and ${depositId ? sql`deposits.id = ${depositId}` : sql`true`}
        and not exists (select from bank_lines where deposit_id = deposits.id)
      order by deposits.id, line.method <> deposits.method, line.id
    )
    update bank_lines set deposit_id = deposit from pairs where id = line`.execute(tx);
}

export async function listLines(
  db: Sql,
  { method, status, ...paging }: LineQuery,
): Promise<Page<BankLine>> {
  const rows = await db
    .selectFrom("bankLines")
    .selectAll()
    .select(
      sql<string | null>`(select public_id from deposits where id = deposit_id)`.as(
        "closedDeposit",
      ),
    )
    .where("method", "=", method)
    .where(status === "open" ? isOpen : sql<boolean>`not ${isOpen}`)
    .$call(newestFirst(paging))
    .execute();
  const candidates = new Map<bigint, BankLine["candidates"]>();
  for (const row of status === "open" ? rows : []) {
    candidates.set(row.id, await findCandidates(db, row));
  }
  return toPage(rows, paging.limit, (row) => ({
    ...row,
    ...presentArrival(row),
    id: String(row.id),
    depositId: row.closedDeposit,
    candidates: candidates.get(row.id) ?? [],
  }));
}

/** Those that give its reference. Failing that, any whose player may have mistyped it, or given none. */
async function findCandidates(db: Sql, line: LineRow): Promise<BankLine["candidates"]> {
  const { earliest, latest } = startsThatFit(line);
  const uncredited = db
    .selectFrom("deposits")
    .select(["publicId as id", player])
    .where("method", "=", line.method)
    .orderBy("createdAt", "desc")
    .limit(MOST_CANDIDATES);
  const claimants = await uncredited
    .where("status", "=", "review")
    .where(sql<boolean>`ltrim(transfer_reference, '0') = ltrim(${line.reference}::text, '0')`)
    .execute();
  if (claimants.length > 0) return claimants;
  return uncredited
    .where("amount", "=", line.amount)
    .where("status", "in", ["review", "pending", "expired", "cancelled"])
    .where("createdAt", ">=", earliest)
    .where("createdAt", "<=", latest)
    .execute();
}

export function resolveLine(
  platform: Platform,
  author: Author,
  id: bigint,
  reason: string,
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    await takeTurnAtLines(tx);
    const line = await tx
      .updateTable("bankLines")
      .set({ resolvedBy: author.username, resolution: reason })
      .where("id", "=", id)
      .where(isOpen)
      .returningAll()
      .executeTakeFirst();
    if (!line) return refuse("bank_line_not_open");
    await recordChange(tx, author, {
      action: "bank-line.resolve",
      subject: `payment-method:${line.method}`,
      before: presentArrival(line),
      reason,
    });
    await announce(platform, tx, "staff", "payments");
    return null;
  });
}
