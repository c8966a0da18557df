import type { z } from "zod";
import { type Money, ZERO } from "../money.ts";
import type { Listing, Maths } from "./definition.ts";
import { winsJackpot } from "./slots/jackpot.ts";

/** The server hands this in, so that a browser can replay a round without loading it. */
export type Zod = typeof z;

interface Betting<Bet> {
  /** What the player chooses: the `bet` of the request. */
  bet(zod: Zod): z.ZodType<Bet>;
  /** For the maximum win. Left out for a slot, which its own maths bounds. */
  largestPayout?(stake: Money, bet: Bet): Money;
}

/** A round that is decided at once, from the player's seeds. Its outcome is its draw. */
export interface InstantMaths<Bet = unknown, Drawn = unknown>
  extends Maths<Bet, Drawn, Drawn>,
    Betting<Bet> {
  kind: "instant";
  payout(stake: Money, bet: Bet, drawn: Drawn): Money;
  /** One valid bet, which the demo's players make. */
  sampleBet: Bet;
  /** Whether a win would pay under 1.50 times the stake. */
  hasShortOdds?(bet: Bet): boolean;
  /** Left out for a game that may be played at any speed. */
  pace?: "spin" | "shot";
  /** Only for a game whose rounds feed the jackpot. */
  jackpotTicket?(drawn: Drawn): number | undefined;
}

export type MoveRefusal = "tile_already_open" | "nothing_to_cash_out";

/** A round that stays open while the player makes moves. */
export interface StepMaths<Bet = unknown, Drawn = unknown, Outcome = unknown, Move = unknown>
  extends Maths<Bet, Drawn, Outcome>,
    Betting<Bet> {
  kind: "steps";
  move(zod: Zod): z.ZodType<Move>;
  /** Left out where every well-formed move is allowed. */
  checkMove?(earlier: Move[], move: Move): MoveRefusal | undefined;
  /** The move that ends a round which its player has left. */
  defaultMove(earlier: Move[]): Move | "refund";
  /**
   * Plays the round from its start. `outcome` is sent to the player, so it must hold nothing that
   * is still hidden. A `payout` means that the round is over.
   */
  play(drawn: Drawn, stake: Money, bet: Bet, moves: Move[]): { outcome: Outcome; payout?: Money };
  /** The moves that led to a finished round's outcome. */
  movesIn(outcome: Outcome): Move[];
}

export type HouseMaths = InstantMaths | StepMaths;

export function instant<Bet, Drawn>(
  rules: Omit<InstantMaths<Bet, Drawn>, "kind" | "replay">,
): InstantMaths<Bet, Drawn> {
  return {
    ...rules,
    kind: "instant",
    replay(outcome, { stake, bet }) {
      const ticket = rules.jackpotTicket?.(outcome);
      const payout = rules.payout(stake, bet, outcome);
      return { outcome, payout, winsJackpot: ticket !== undefined && winsJackpot(ticket, stake) };
    },
  };
}

export function inSteps<Bet, Drawn, Outcome, Move>(
  rules: Omit<StepMaths<Bet, Drawn, Outcome, Move>, "kind" | "replay">,
): StepMaths<Bet, Drawn, Outcome, Move> {
  return {
    ...rules,
    kind: "steps",
    replay(drawn, { stake, bet, outcome: recorded }) {
      const { outcome, payout } = rules.play(drawn, stake, bet, rules.movesIn(recorded));
      return { outcome, payout: payout ?? ZERO };
    },
  };
}

export function arcadeListing(
  listing: Pick<Listing, "name" | "studio" | "minStake"> & Partial<Listing>,
): Listing {
  return { gameType: "RNG", classify: "AC", maxStake: "1000", ...listing };
}

/** A list of choices, none of them twice. */
export function different<Item extends z.ZodType>(
  item: Item,
  least: number,
  most: number,
): z.ZodArray<Item> {
  return item
    .array()
    .min(least)
    .max(most)
    .refine((items) => new Set(items).size === items.length, "must not name anything twice");
}
