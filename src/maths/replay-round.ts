import { floatsOf, type RoundSeeds } from "./fairness.ts";
import { type Colour, type ColourBet, colourPayout } from "./games/arcade/colour-game.ts";
import { endHand, type PokerHand } from "./games/arcade/jacks-or-better.ts";
import { type KenoBet, kenoPayout } from "./games/arcade/keno.ts";
import { type LimboBet, limboPayout } from "./games/arcade/limbo.ts";
import { endMines, type Minefield, type MinesBet } from "./games/arcade/mines.ts";
import { type Bounce, type PlinkoBet, plinkoPayout } from "./games/arcade/plinko.ts";
import { type ScratchCard, scratchPayout } from "./games/arcade/scratch.ts";
import { type DiceBet, dicePayout } from "./games/dice.ts";
import {
  type FishingMaths,
  fishingVersions,
  type ShotOutcome,
  shotPayout,
} from "./games/fishing.ts";
import { JACKPOT_BASE, winsJackpot } from "./games/jackpot.ts";
import { type SlotOutcome, slotPayout } from "./games/slots/play-slot.ts";
import type { SlotMaths } from "./games/slots/slot-maths.ts";
import { slotVersions } from "./games/slots/versions.ts";
import { type Money, pesos } from "./money.ts";
import { outcomeDraws } from "./outcomes.ts";
import { payoutOf, type TableMaths } from "./tables/table-maths.ts";
import { tableVersions } from "./tables/versions.ts";

export interface RecordedRound<Bet = unknown, Outcome = unknown> {
  gameId: string;
  mathsVersion: number;
  stake: Money;
  payout: Money;
  bet: Bet;
  /** Of this, a replay reads only the moves that the player made. */
  outcome: Outcome;
}

interface Replay {
  outcome: unknown;
  payout: Money;
  /** The pool comes on top of `payout`. Seeds prove the win, but not the pool's size. */
  winsJackpot?: boolean;
}

export interface Verdict extends Replay {
  outcomeMatches: boolean;
  payoutMatches: boolean;
}

/** Turns what `outcomeDraws` drew, and the player's choices, into the round's outcome and payout. */
type Settle = (drawn: never, round: RecordedRound<never, never>) => Replay;

/** For a game whose outcome is its draw. */
function paying<Bet, Drawn>(pay: (stake: Money, bet: Bet, drawn: Drawn) => Money): Settle {
  return (drawn, { stake, bet }) => ({ outcome: drawn, payout: pay(stake, bet, drawn) });
}

function engine<Maths>(
  games: Record<string, Maths[]>,
  settleWith: (maths: Maths) => Settle,
): Record<string, Settle> {
  const byVersion =
    (versions: Maths[]): Settle =>
    (drawn, round) =>
      settleWith(versions[round.mathsVersion - 1] as Maths)(drawn, round);
  return Object.fromEntries(
    Object.entries(games).map(([gameId, versions]) => [gameId, byVersion(versions)]),
  );
}

function settleSpin(maths: SlotMaths): Settle {
  return (outcome: SlotOutcome, { stake }) => ({
    outcome,
    payout: slotPayout(maths, stake, outcome.credits),
    winsJackpot: outcome.jackpotTicket !== undefined && winsJackpot(outcome.jackpotTicket, stake),
  });
}

function settleShot(maths: FishingMaths): Settle {
  return paying<{ fish: string }, ShotOutcome>((stake, { fish }, shot) =>
    shotPayout(stake, maths.fish[fish] ?? 0, shot),
  );
}

function settleChips(maths: TableMaths): Settle {
  return paying<{ chips: { spot: string; stake: string }[] }, unknown>((_, bet, outcome) => {
    const chips = bet.chips.map((chip) => ({ ...chip, stake: pesos(chip.stake) }));
    return payoutOf(maths, chips, outcome);
  });
}

const settlements: Record<string, Settle> = {
  dice: paying<DiceBet, number>(dicePayout),
  limbo: paying<LimboBet, number>(limboPayout),
  keno: paying<KenoBet, number[]>(kenoPayout),
  plinko: paying<PlinkoBet, Bounce[]>(plinkoPayout),
  "colour-game": paying<ColourBet, Colour[]>(colourPayout),
  "lucky-scratch": paying<unknown, ScratchCard>((stake, _, card) => scratchPayout(stake, card)),
  mines: (order: number[], { stake, bet, outcome }: RecordedRound<MinesBet, Minefield>) =>
    endMines(stake, bet, order, outcome.opened),
  "jacks-or-better": (cards: string[], { stake, outcome }: RecordedRound<unknown, PokerHand>) =>
    endHand(stake, cards, outcome.held ?? []),
  ...engine<SlotMaths>(slotVersions, settleSpin),
  ...engine<FishingMaths>(fishingVersions, settleShot),
  ...engine<TableMaths>(tableVersions, settleChips),
};

/** Plays a settled round again from its seeds. Gives nothing for a game or version unknown here. */
export function replayRound(round: RecordedRound, seeds: RoundSeeds): Verdict | undefined {
  const draw = outcomeDraws[round.gameId]?.[round.mathsVersion];
  const settle = settlements[round.gameId];
  if (!draw || !settle) return undefined;

  const replay = settle(draw(floatsOf(seeds)) as never, round as RecordedRound<never, never>);
  return {
    ...replay,
    outcomeMatches: JSON.stringify(replay.outcome) === JSON.stringify(round.outcome),
    payoutMatches: replay.winsJackpot
      ? round.payout >= replay.payout + JACKPOT_BASE
      : round.payout === replay.payout,
  };
}
