import type { DividendTerms } from "#contract/commissions";
import { sumOf } from "#maths/money";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { column, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { readTeamResult, saveStatement } from "./reckon-period.ts";
import { reckonCorrection, reckonDividend } from "./rules.ts";
import type { StoredStatement } from "./store.ts";

/** So that a salary is rejected wholly before a dividend is stated, or after. */
export function lockDividends(tx: Tx, agentId: bigint): Promise<void> {
  return takeTurns(tx, `dividends of ${agentId}`);
}

/**
 * A closed period never changes. So when a salary that a dividend deducted is rejected, the house's
 * dividends are reckoned again, and what they fell short by is stated today.
 */
export async function correctDividends(
  platform: Platform,
  tx: Tx,
  salary: StoredStatement,
): Promise<void> {
  const { agentId } = salary;
  await lockDividends(tx, agentId);
  const statements = await tx
    .selectFrom("agentStatements")
    .selectAll()
    .where("agentId", "=", agentId)
    .where("payerId", "is", null)
    .where("kind", "in", ["dividend", "correction"])
    .orderBy("id")
    .execute();
  const dividends = statements.filter(({ kind }) => kind === "dividend");
  if (
    !dividends.some(
      ({ startsAt, endsAt }) => startsAt <= salary.startsAt && salary.startsAt < endsAt,
    )
  )
    return;

  const { due, carry } = await reckonAgain(tx, dividends);
  const standing = statements.filter(
    ({ kind, status }) => kind === "correction" || status !== "rejected",
  );
  const reckoning = reckonCorrection(due, sumOf(column(standing, "amount")), carry);
  const { timeZone } = platform.config;
  const today = dayOf(platform.clock.now(), timeZone);
  const span = { startsAt: startOfDay(today, timeZone), endsAt: endOfDay(today, timeZone) };
  await saveStatement(
    platform,
    tx,
    { agentId, payerId: null, kind: "correction", ...span },
    reckoning,
  );
}

async function reckonAgain(
  tx: Tx,
  dividends: StoredStatement[],
): Promise<{ due: bigint; carry: bigint }> {
  let [due, carry] = [0n, 0n];
  for (const dividend of dividends) {
    const terms = await termsOf(tx, dividend);
    const reckoning = reckonDividend(terms, await readTeamResult(tx, dividend, terms), carry);
    if (dividend.status !== "rejected") due += reckoning.amount;
    carry = reckoning.carry;
  }
  return { due, carry };
}

async function termsOf(tx: Tx, { agentId, startsAt }: StoredStatement): Promise<DividendTerms> {
  const { terms } = await tx
    .selectFrom("agentContracts")
    .select("terms")
    .where((where) => where.and({ agentId, kind: "dividend" }))
    .where("startsAt", "<=", startsAt)
    .where("settledUntil", ">", startsAt)
    .executeTakeFirstOrThrow();
  return terms as DividendTerms;
}
