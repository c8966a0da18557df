import type { z } from "zod";
import type { Floats } from "#maths/fairness";
import type { Money } from "#maths/money";
import type { GameListing } from "#modules/catalog";
import type { Result } from "#modules/wagers";

/** A game of ours whose round is decided at once, from the player's seeds. */
export interface HouseGame<Choice = unknown> {
  /** Its first entry in the catalogue. From then on the catalogue decides limits and order. */
  listing: GameListing;
  mathsVersion: number;
  /** What the player chooses: the `bet` of the request. */
  choice: z.ZodType<Choice>;
  /** Slots may not be spun faster than the shortest round. */
  isSlot: boolean;
  play(floats: Floats, stake: Money, choice: Choice): Result;
}
