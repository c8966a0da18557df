import { type Generated, type Selectable, sql } from "kysely";
import type { VendorBet } from "#contract/vendors";
import { type Money, ZERO } from "#maths/money";
import { column, type Sql, type Tables, type Tx } from "#platform/database/sql";
import { retryOfCall, type WalletCall } from "./wallet-call.ts";

declare module "#platform/database/sql" {
  interface Tables {
    vendorSyncs: { aggregator: string; syncedAt: Date | null; problem: string | null };
    vendorSessions: {
      tokenHash: string;
      aggregator: string;
      memberId: bigint;
      loginId: bigint | null;
      expiresAt: Date;
    };
    vendorTransactions: {
      aggregator: string;
      transactionId: string;
      kind: WalletCall["kind"];
      memberId: bigint;
      referenceId: string | null;
      vendorRound: string | null;
      gameCode: string;
      amount: Money;
      fingerprint: string;
      state: Generated<"standing" | "rolled_back" | "voided">;
      roundId: bigint | null;
      receivedAt: Date;
      position: Generated<bigint>;
    };
  }
}

export type StoredCall = Selectable<Tables["vendorTransactions"]>;
type CallKey = Pick<StoredCall, "aggregator" | "transactionId">;

export interface AcceptedCall {
  call: WalletCall;
  memberId: bigint;
  roundId: bigint | null;
}

export function amountMovedBy(call: WalletCall): Money {
  return call.kind === "rollback" || (call.kind === "bet" && call.isFree) ? ZERO : call.amount;
}

export function vendorBetOf({ bet }: { bet: unknown }): VendorBet | undefined {
  return bet instanceof Object && "aggregator" in bet ? (bet as VendorBet) : undefined;
}

export async function insertCalls(tx: Tx, accepted: AcceptedCall[], now: Date): Promise<void> {
  if (accepted.length === 0) return;
  const calls = column(accepted, "call");
  await sql`
    insert into vendor_transactions (
      aggregator, transaction_id, kind, reference_id, vendor_round, game_code, amount,
      fingerprint, member_id, round_id, received_at
    )
    select *, ${now}::timestamptz from unnest(
      ${column(calls, "aggregator")}::text[],
      ${column(calls, "transactionId")}::text[],
      ${column(calls, "kind")}::text[],
      ${calls.map((call) => (call.kind === "bet" ? null : call.referenceId))}::text[],
      ${column(calls, "round")}::text[],
      ${column(calls, "gameCode")}::text[],
      ${calls.map(amountMovedBy)}::bigint[],
      ${calls.map((call) => retryOfCall(call).fingerprint)}::text[],
      ${column(accepted, "memberId")}::bigint[],
      ${column(accepted, "roundId")}::bigint[]
    )`.execute(tx);
}

function callsOf(db: Sql, aggregator: string) {
  return db.selectFrom("vendorTransactions").selectAll().where("aggregator", "=", aggregator);
}

export function findCall(db: Sql, key: CallKey): Promise<StoredCall | undefined> {
  const calls = callsOf(db, key.aggregator);
  return calls.where("transactionId", "=", key.transactionId).executeTakeFirst();
}

/** The wins and rollbacks that name a call. */
export function findReferrers(db: Sql, key: CallKey, memberId: bigint): Promise<StoredCall[]> {
  return callsOf(db, key.aggregator)
    .where("referenceId", "=", key.transactionId)
    .where("memberId", "=", memberId)
    .execute();
}

/** A bet, its wins, and the rollbacks of both, in the order of arrival. */
export async function listCallsOfBet(db: Sql, bet: CallKey): Promise<StoredCall[]> {
  const first = await findCall(db, bet);
  if (!first) return [];
  const calls = [first, ...(await findReferrers(db, bet, first.memberId))];
  for (const win of calls.filter((call) => call.kind === "win")) {
    calls.push(...(await findReferrers(db, win, first.memberId)));
  }
  return calls.sort((one, other) => Number(one.position - other.position));
}

export async function updateCall(
  tx: Tx,
  { aggregator, transactionId }: CallKey,
  changes: Partial<Pick<StoredCall, "state" | "roundId">>,
): Promise<void> {
  await tx
    .updateTable("vendorTransactions")
    .set(changes)
    .where((where) => where.and({ aggregator, transactionId }))
    .execute();
}

/** The rounds of the member's unpaid bets in the vendor's round that a call belongs to. */
export async function findUnpaidBets(
  db: Sql,
  { aggregator, round, gameCode }: WalletCall,
  memberId: bigint,
): Promise<bigint[]> {
  const { rows } = await sql<{ id: bigint }>`
    select rounds.id from vendor_transactions as calls join rounds on rounds.id = round_id
    where vendor_round = ${round} and calls.member_id = ${memberId} and aggregator = ${aggregator}
      and game_code = ${gameCode} and kind = 'bet' and status || '' = 'open'`.execute(db);
  return column(rows, "id");
}
