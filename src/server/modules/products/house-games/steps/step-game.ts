import type { z } from "zod";
import type { Floats } from "#maths/fairness";
import type { Money } from "#maths/money";
import type { GameListing } from "#modules/people/catalogue";
import type { Refusal } from "#platform/refusal";

/** A game of ours whose round stays open while the player makes moves. */
export interface StepGame<Choice = unknown, Move = unknown> {
  listing: GameListing;
  mathsVersion: number;
  choice: z.ZodType<Choice>;
  move: z.ZodType<Move>;
  largestPayout(stake: Money, choice: Choice): Money;
  /** Left out where every well-formed move is allowed. */
  checkMove?(earlier: Move[], move: Move): Refusal | undefined;
  /** The move that ends a round which its player has left. */
  defaultMove(earlier: Move[]): Move | "refund";
  /**
   * Plays the round from its start. `outcome` is sent to the player, so it must hold nothing that
   * is still hidden. A `payout` means that the round is over.
   */
  play(
    floats: Floats,
    stake: Money,
    choice: Choice,
    moves: Move[],
  ): { outcome: unknown; payout?: Money };
}
