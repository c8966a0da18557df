import { floatsOf, type RoundSeeds } from "./fairness.ts";
import type { PlayedRound, Replay } from "./games/definition.ts";
import { findDefinition } from "./games/registry.ts";
import { JACKPOT_BASE } from "./games/slots/jackpot.ts";
import type { Money } from "./money.ts";

export interface RecordedRound extends PlayedRound {
  gameId: string;
  mathsVersion: number;
  payout: Money;
}

export interface Verdict extends Replay {
  outcomeMatches: boolean;
  payoutMatches: boolean;
}

/** Plays a settled round again from its seeds. Gives nothing for a game or version unknown here. */
export function replayRound(round: RecordedRound, seeds: RoundSeeds): Verdict | undefined {
  const maths = findDefinition(round.gameId)?.versions[round.mathsVersion - 1];
  if (!maths) return undefined;

  const replay = maths.replay(maths.draw(floatsOf(seeds)), round);
  return {
    ...replay,
    outcomeMatches: JSON.stringify(replay.outcome) === JSON.stringify(round.outcome),
    payoutMatches: replay.winsJackpot
      ? round.payout >= replay.payout + JACKPOT_BASE
      : round.payout === replay.payout,
  };
}
