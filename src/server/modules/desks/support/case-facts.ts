import type { CaseDetail } from "#contract/admin/support";
import { showExactAmount } from "#maths/money";
import type { Sql } from "#platform/database/sql";
import type { Case } from "./store.ts";

type Facts = CaseDetail["facts"];
type Subject = Pick<Case, "kind" | "memberId" | "reference">;

function labelled(values: Record<string, string>): Facts {
  return Object.entries(values).map(([label, value]) => ({ label, value }));
}

/** The member's round or payment that a case is about. Empty if they have none with that id. */
export function factsOf(db: Sql, subject: Subject): Promise<Facts> | Facts {
  if (subject.kind === "round") return roundFacts(db, subject);
  return subject.kind === "payment" ? paymentFacts(db, subject) : [];
}

async function roundFacts(db: Sql, { memberId, reference }: Subject): Promise<Facts> {
  if (!/^\d{1,18}$/.test(reference)) return [];
  const round = await db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select(["name", "status", "stake", "payout"])
    .where("rounds.id", "=", BigInt(reference))
    .where("memberId", "=", memberId)
    .executeTakeFirst();
  if (!round) return [];
  return labelled({
    Game: round.name,
    Status: round.status,
    Stake: showExactAmount(round.stake),
    Payout: showExactAmount(round.payout),
  });
}

async function paymentFacts(db: Sql, { memberId, reference }: Subject): Promise<Facts> {
  const find = (table: "deposits" | "withdrawals") =>
    db
      .selectFrom(table)
      .select(["methodName", "status", "amount"])
      .where("publicId", "=", reference)
      .where("memberId", "=", memberId)
      .executeTakeFirst();
  const deposit = await find("deposits");
  const payment = deposit ?? (await find("withdrawals"));
  if (!payment) return [];
  return labelled({
    Kind: deposit ? "Deposit" : "Withdrawal",
    Method: payment.methodName,
    Status: payment.status,
    Amount: showExactAmount(payment.amount),
  });
}
