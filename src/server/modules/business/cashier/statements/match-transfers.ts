import { sql } from "kysely";
import type { TransferMatch, Verdict } from "#contract/admin/bank-statements";
import type { DepositStatus } from "#contract/deposits";
import { toDecimal } from "#maths/money";
import { retryOf, staffCaller } from "#modules/base/ledger";
import { DAY, shifted } from "#platform/clock";
import { groupedBy, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { decideEach, type Results, type Selection } from "../decide-each.ts";
import { decideDeposit } from "../deposits/work-on-deposit.ts";
import type { Cashier } from "../desk.ts";
import { player } from "../queues.ts";
import { refuse } from "../refusals.ts";
import { bareReference } from "../rules.ts";
import { bare } from "../store.ts";
import type { DepositRow } from "../tables.ts";
import { judgeTransfer } from "./judge-transfer.ts";
import { isOpen, type LineRow, presentArrival } from "./lines.ts";

const MOST_WAITING = 500;
const MOST_UNPROVEN = 100;
const UNPROVEN_SHOWN_FOR = 30 * DAY;

interface Match {
  deposit: DepositRow & Pick<TransferMatch, "player">;
  verdict: Verdict;
  line?: LineRow;
}

/** A first approver may have corrected the player's reference. */
function referenceOf({ closingReference, transferReference }: DepositRow): string {
  return closingReference ?? transferReference ?? "";
}

const givenReference = sql`ltrim(coalesce(deposits.closing_reference, deposits.transfer_reference), '0')`;

const isContested = sql<boolean>`(
  exists (select from deposits as other where other.id <> deposits.id
    and ltrim(other.closing_reference, '0') = ${givenReference})
  or exists (select from deposits as other where other.id <> deposits.id
    and other.status = 'review' and ltrim(other.transfer_reference, '0') = ${givenReference}))`;

/** Judges an account's waiting transfers, or only the one with this id. */
async function matchWaiting(
  db: Sql,
  cashier: Cashier,
  { method, id }: { method: string; id?: bigint },
): Promise<Match[]> {
  const deposits = await db
    .selectFrom("deposits")
    .selectAll()
    .select([player, isContested.as("isContested")])
    .where((where) => where.and({ method, status: "review", id }))
    .orderBy("id")
    .limit(MOST_WAITING)
    .execute();
  const references = deposits.map((deposit) => bareReference(referenceOf(deposit)));
  const lines = await db
    .selectFrom("bankLines")
    .selectAll()
    .where("method", "=", method)
    .where(isOpen)
    .where(sql<boolean>`${bare("reference")} = any(${references}::text[])`)
    .orderBy("id")
    .execute();
  const byReference = groupedBy(lines, ({ reference }) => bareReference(reference ?? ""));
  return deposits.map((deposit) => {
    const own = byReference.get(bareReference(referenceOf(deposit))) ?? [];
    return { deposit, line: own[0], verdict: judgeTransfer(deposit, own, cashier.username) };
  });
}

/** Credited by hand in the time that the statements cover, and on none of them. */
async function findUnproven({ db, clock }: Platform, method: string): Promise<Match[]> {
  const lines = sql`from bank_lines where method = ${method}`;
  const deposits = await db
    .selectFrom("deposits")
    .selectAll()
    .select(player)
    .where("method", "=", method)
    .where("status", "=", "paid")
    .where("createdAt", ">", shifted(clock.now(), -UNPROVEN_SHOWN_FOR))
    .where("createdAt", ">=", sql<Date>`(select min(arrived_at) ${lines})`)
    .where("createdAt", "<=", sql<Date>`(select max(arrived_at) ${lines})`)
    .where(sql<boolean>`not exists (select from bank_lines where deposit_id = deposits.id)`)
    .orderBy("id", "desc")
    .limit(MOST_UNPROVEN)
    .execute();
  return deposits.map((deposit) => ({ deposit, verdict: "credited_without_line" }));
}

/** A later statement shows that the money of a credited or held transfer has left again. */
async function findTakenBack({ db, clock }: Platform, method: string): Promise<Match[]> {
  const reversed = db.selectFrom("bankLines").select("depositId").where("isReversed", "=", true);
  const deposits = await db
    .selectFrom("deposits")
    .selectAll()
    .select(player)
    .where("id", "in", reversed.where("method", "=", method))
    .where("status", "in", ["paid", "held"])
    .where("createdAt", ">", shifted(clock.now(), -UNPROVEN_SHOWN_FOR))
    .orderBy("id", "desc")
    .limit(MOST_UNPROVEN)
    .execute();
  return deposits.map((deposit) => ({
    deposit,
    verdict: deposit.status === "paid" ? "credited_and_reversed" : "reversed",
  }));
}

export async function listMatches(
  platform: Platform,
  cashier: Cashier,
  method: string,
): Promise<TransferMatch[]> {
  const waiting = await matchWaiting(platform.db, cashier, { method });
  const unproven = await findUnproven(platform, method);
  const takenBack = await findTakenBack(platform, method);
  return [...waiting, ...takenBack, ...unproven].map(({ deposit, verdict, line }) => ({
    id: deposit.publicId,
    player: deposit.player,
    amount: toDecimal(deposit.amount),
    createdAt: deposit.createdAt.toISOString(),
    reference: referenceOf(deposit),
    verdict,
    line: line ? { ...presentArrival(line), id: String(line.id) } : null,
  }));
}

/** Each match is judged again under the deposit's lock, and then credited as if by hand. */
export function creditMatches(
  platform: Platform,
  cashier: Cashier,
  selection: Selection,
): Promise<Results<DepositStatus>> {
  return decideEach(platform, selection, ({ id, retryKey }) => {
    const retry = retryOf(staffCaller(cashier.username), retryKey, "credit a match", [id]);
    return decideDeposit(platform, cashier, { id, retry }, async ({ tx }, deposit) => {
      const [match] = await matchWaiting(tx, cashier, deposit);
      if (match?.verdict === "second_person") return refuse("payment_needs_second_person");
      if (match?.verdict !== "sure" || !match.line) return refuse("bank_match_not_sure");
      return {
        action: "credit",
        reference: referenceOf(deposit),
        amount: toDecimal(match.line.amount),
        reason: `Matches line ${match.line.id} of a statement imported by ${match.line.importedBy}`,
      };
    });
  });
}
