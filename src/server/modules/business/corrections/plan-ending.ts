import type { WaitingVoid } from "#contract/admin/rounds";
import { type Money, money, sumOf, ZERO } from "#maths/money";
import type { Round } from "#modules/betting/wagers";
import { findNettedBets } from "#modules/products/tables";
import { listCallsOfBet, vendorBetOf } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { NamedRound } from "./store.ts";

export type Action = WaitingVoid["action"];

export interface Plan {
  /** All that end together. */
  rounds: Round[];
  /** The real money that it gives to the player or takes away. */
  amount: Money;
}

/** What voiding a round, or closing it as lost, would come to. */
export async function planEnding(
  db: Sql,
  round: NamedRound,
  action: Action,
): Promise<Plan | Refusal> {
  const rounds = action === "void" ? await findVoided(db, round) : findLost(round);
  if (isRefusal(rounds)) return rounds;
  const net = sumOf(rounds.map(({ stake, payout }) => stake - payout));
  const given = action === "void" ? net : money(-net);
  return { rounds, amount: round.book === "real" ? given : ZERO };
}

function findLost(round: Round): Round[] | Refusal {
  return round.status === "open" && vendorBetOf(round)
    ? [round]
    : refuse("round_not_open_at_vendor");
}

/** Only a round that no other table still accounts for can be undone. */
async function findVoided(db: Sql, round: NamedRound): Promise<Round[] | Refusal> {
  if (round.status === "refunded" || round.status === "reversed") {
    return refuse("round_already_undone");
  }
  const vendorBet = vendorBetOf(round);
  if (vendorBet) {
    const calls = await listCallsOfBet(db, vendorBet);
    return findStanding(db, [round.id, ...calls.flatMap((call) => call.roundId ?? [])]);
  }
  // One half of a hedge, voided alone, would leave a bet that risked nothing and counted for nothing.
  const tableBetIds = await findNettedBets(db, round);
  if (tableBetIds) {
    const bets = await findStanding(db, tableBetIds);
    return bets.some((bet) => bet.status === "open") ? refuse("round_not_paid") : bets;
  }
  if (round.gameId === "crash") return round.status === "open" ? refuse("round_not_paid") : [round];
  if (round.gameType === "LOTT" || round.gameType === "ELOTT") return refuse("round_is_ticket");
  if (round.gameType === "SPORTS") return refuse("round_is_sports_bet");
  if (round.seedPairId === null) return refuse("round_is_shared");
  return round.status === "open" ? refuse("round_in_play") : [round];
}

function findStanding(db: Sql, ids: bigint[]): Promise<Round[]> {
  return db
    .selectFrom("rounds")
    .selectAll()
    .where("id", "in", ids)
    .where("status", "in", ["open", "settled"])
    .orderBy("id")
    .execute();
}
