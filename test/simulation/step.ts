import { type Dice, NothingToDo } from "./dice.ts";
import type { Made, Model } from "./model/model.ts";
import type { World } from "./world.ts";

/** Something that a member, an agent or staff can do. */
export interface StepKind<Choices = unknown> {
  /** How often it is tried, against the other kinds. */
  weight: number;
  /** Gives plain JSON, so that the step can be printed and taken again. */
  choose(dice: Dice, model: Model): Choices;
  /** Makes the calls, with what the model expects of each, and brings the model up to date. */
  take(world: World, choices: Choices): Promise<void>;
}

export interface Step {
  number: number;
  kind: string;
  choices: unknown;
}

export function stepKind<Choices>(kind: StepKind<Choices>): StepKind<Choices> {
  return kind;
}

export const reason = "For the simulation";

/** While a failure is shrunk, what a step acts on may never have been made. It is then skipped. */
export function needed<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new NothingToDo();
  return thing;
}

export function madeAt<Thing extends Made>(things: Thing[], step: number): Thing {
  return needed(things.findLast((thing) => thing.step === step));
}
