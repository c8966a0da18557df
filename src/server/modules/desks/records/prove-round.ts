import type { Slip } from "#contract/tables";
import type { CrashBet } from "#maths/games/crash/crash";
import { isTableId } from "#maths/games/table-games";
import { toDecimal } from "#maths/money";
import type { RoundProof } from "#maths/proofs/round-proof";
import { readSeedPair, seedNotRevealed } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { proveCrashRound } from "#modules/products/crash";
import { proveTicket } from "#modules/products/lottery";
import { proveTableRound } from "#modules/products/tables";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { roundNotFound } from "./bet-history.ts";

const refuse = defineRefusals({
  round_has_no_proof: { status: 409, message: "This round has no result from seeds to check." },
});

export async function proveRound(
  platform: Platform,
  memberId: bigint,
  id: bigint,
): Promise<RoundProof | Refusal> {
  const rounds = platform.db.selectFrom("rounds").selectAll();
  const round = await rounds.where((where) => where.and({ id, memberId })).executeTakeFirst();
  if (!round) return roundNotFound();
  if (round.outcome === null) return refuse("round_has_no_proof");

  const { proof, bet: choice = round.bet } = await proveDraw(platform, round);
  if (isRefusal(proof)) return proof;
  const amounts = { stake: toDecimal(round.stake), payout: toDecimal(round.payout) };
  return { ...proof, bet: { id: String(id), ...amounts, choice, outcome: round.outcome } };
}

async function proveDraw(
  platform: Platform,
  round: Round,
): Promise<{ proof: RoundProof | Refusal; bet?: unknown }> {
  const { gameId, seedPairId, nonce, mathsVersion } = round;
  if (seedPairId !== null && nonce !== null && mathsVersion !== null) {
    const { serverSeed, ...pair } = await readSeedPair(platform.db, platform.keyring, seedPairId);
    if (!serverSeed) return { proof: seedNotRevealed() };
    return { proof: { kind: "round", game: gameId, mathsVersion, ...pair, serverSeed, nonce } };
  }
  if (gameId === "crash") {
    return { proof: await proveCrashRound(platform, (round.bet as CrashBet).round) };
  }
  if (isTableId(gameId)) {
    return { proof: await proveTableRound(platform, { gameId, round: (round.bet as Slip).round }) };
  }
  return (await proveTicket(platform, round)) ?? { proof: refuse("round_has_no_proof") };
}
