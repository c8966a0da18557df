import type { Money } from "#maths/money";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";

/** How much may be done without a second person. Acts under one name share one sum. */
export interface Threshold {
  name: string;
  amount(platform: Platform): Money;
  /** Whose acts for one player count together. */
  sums: "each person" | "all staff";
}

/** A kind of act that may need a second person. The module that carries it out defines it. */
export interface Approval<Details = null> {
  /** Stored with each proposal, so it never changes. */
  kind: string;
  /** Without one, it always takes two people. */
  threshold?: Threshold;
  /** In place of `needs_second_person`, for whoever confirms their own proposal. */
  ownRefusal?: Refusal;
  /** In place of `nothing_to_confirm`. */
  absentRefusal?: Refusal;
  /** Never set. It carries the type of what a proposal says. */
  details?: Details;
}

export interface Act<Details = null> {
  /** The row that is acted on. Hold its lock, or its wallet's. */
  subjectId: bigint;
  /** Left out for an act that is for no one player. Those have a sum of their own. */
  memberId?: bigint;
  /** What it gives or takes. The sign is ignored. */
  amount?: Money;
  /** In place of the last 24 hours' sum, where it is the player who could cut it into small ones. */
  countsWith?: Money;
  reason?: string;
  /** Plain JSON. */
  details?: Details;
}
