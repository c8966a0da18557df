import { sql } from "kysely";
import type { StatementOptions, StatementReport } from "#contract/admin/bank-statements";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { column, inGroups, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { MANUAL } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { linkLines, presentArrival, takeTurnAtLines } from "./lines.ts";
import { readStatement, type Statement } from "./read-statement.ts";

const MOST_LISTED = 500;
const LINES_AT_ONCE = 1_000;

async function readForAccount(
  platform: Platform,
  file: Uint8Array,
  options: StatementOptions,
): Promise<Statement | Refusal> {
  const account = await platform.db
    .selectFrom("paymentMethods")
    .leftJoin("bankLayouts", "bankLayouts.method", "paymentMethods.code")
    .select("layout")
    .where("code", "=", options.method)
    .where("direction", "=", "deposit")
    .where("provider", "=", MANUAL)
    .executeTakeFirst();
  if (!account) return refuse("bank_account_not_found");
  return readStatement(platform, file, options, account.layout ?? undefined);
}

async function reportOn(db: Sql, method: string, statement: Statement): Promise<StatementReport> {
  const { lines, problems, skipped, outline, ignoredColumns } = statement;
  const stored = await db
    .selectFrom("bankLines")
    .select("fingerprint")
    .where("method", "=", method)
    .where(sql<boolean>`fingerprint = any(${column(lines, "fingerprint")}::text[])`)
    .execute();
  const known = new Set(column(stored, "fingerprint"));
  const added = lines.filter(({ fingerprint }) => !known.has(fingerprint));
  return {
    added: added.length,
    known: known.size,
    skipped,
    moneyIn: toDecimal(lines.reduce((total, { amount }) => total + amount, 0n)),
    lines: added.slice(0, MOST_LISTED).map((line) => ({ ...presentArrival(line), row: line.row })),
    problemCount: problems.length,
    problems: problems.slice(0, MOST_LISTED),
    outline,
    ignoredColumns,
  };
}

export async function checkStatement(
  platform: Platform,
  file: Uint8Array,
  options: StatementOptions,
): Promise<StatementReport | Refusal> {
  const statement = await readForAccount(platform, file, options);
  return isRefusal(statement) ? statement : reportOn(platform.db, options.method, statement);
}

export async function importStatement(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  options: StatementOptions,
): Promise<StatementReport | Refusal> {
  const { method } = options;
  const statement = await readForAccount(platform, file, options);
  if (isRefusal(statement)) return statement;
  const [first] = statement.problems;
  if (first)
    return refuse("bank_statement_has_problems", { row: first.row, problem: first.message });

  return inTransaction(platform.db, async (tx) => {
    await takeTurnAtLines(tx);
    const report = await reportOn(tx, method, statement);
    await save(tx, author, method, statement);
    await linkLines(tx);
    const { added, known, moneyIn } = report;
    await recordChange(tx, author, {
      action: "bank-statement.import",
      subject: `payment-method:${method}`,
      after: { added, known, moneyIn },
    });
    await announce(platform, tx, "staff", "payments");
    return report;
  });
}

async function save(
  tx: Tx,
  { username: importedBy }: Author,
  method: string,
  { lines, outgoing, ...statement }: Statement,
): Promise<void> {
  for (const group of inGroups(lines, LINES_AT_ONCE)) {
    await tx
      .insertInto("bankLines")
      .values(group.map(({ row: _row, ...line }) => ({ ...line, method, importedBy })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await markReversed(tx, method, outgoing);
  const layout = JSON.stringify(statement.layout);
  await tx
    .insertInto("bankLayouts")
    .values({ method, layout })
    .onConflict((conflict) => conflict.column("method").doUpdateSet({ layout }))
    .execute();
}

/** Whichever of the two was imported first, and whether or not the money has been credited. */
async function markReversed(
  tx: Tx,
  method: string,
  outgoing: Statement["outgoing"],
): Promise<void> {
  for (const group of inGroups(outgoing, LINES_AT_ONCE)) {
    await tx
      .insertInto("bankOutgoings")
      .values(group.map((left) => ({ ...left, method })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await sql`
    update bank_lines set is_reversed = true
    where method = ${method} and not is_reversed and (ltrim(reference, '0'), amount) in (
      select reference, amount from bank_outgoings where method = ${method})`.execute(tx);
}
