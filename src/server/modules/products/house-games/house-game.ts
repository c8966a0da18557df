import type { z } from "zod";
import type { Floats } from "#maths/fairness";
import type { Money } from "#maths/money";
import type { Result } from "#modules/betting/wagers";
import type { GameListing } from "#modules/people/catalogue";
import type { Platform } from "#platform/platform";
import type { Pace } from "./pace.ts";

/** A game of ours whose round is decided at once, from the player's seeds. */
export interface HouseGame<Choice = unknown> {
  /** Its first entry in the catalogue. From then on the catalogue decides limits and order. */
  listing: GameListing;
  mathsVersion: number;
  /** What the player chooses: the `bet` of the request. */
  choice: z.ZodType<Choice>;
  /** One valid `bet`, which the demo's players make. */
  sampleBet: unknown;
  /** For the maximum win. Left out for a slot, which its own maths bounds. */
  largestPayout?(stake: Money, choice: Choice): Money;
  /** Left out for a game that may be played at any speed. */
  pace?(platform: Platform): Pace;
  /** Its rounds feed the jackpot, and `play` gives each a ticket. */
  sharesJackpot?: boolean;
  /** Whether a win would pay under 1.50 times the stake. */
  hasShortOdds?(choice: Choice): boolean;
  play(floats: Floats, stake: Money, choice: Choice): Result & { jackpotTicket?: number };
}
