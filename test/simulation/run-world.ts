import { createDice, type Dice, NothingToDo } from "./dice.ts";
import type { Model } from "./model/model.ts";
import { mayPlay } from "./model/protection.ts";
import { passTime } from "./pass-time.ts";
import type { Site } from "./site/site.ts";
import { needed, type Step } from "./step.ts";
import { KINDS, OPENING_KINDS } from "./steps/index.ts";
import { watchViews } from "./views.ts";
import { Difference, expectSame, Refused, World } from "./world.ts";

const STEPS_BETWEEN_FULL_CHECKS = 90;

export interface Outcome {
  kind: string;
  /** "accepted", or the code of the refusal. */
  verdict: string;
  mayBeRefused: boolean;
}

export interface Run {
  steps: Step[];
  outcomes: Outcome[];
  difference?: Difference;
}

/** Steps may be chosen as the run goes, from the model as it then stands. */
export type Script = (model: Model) => Iterable<Step>;

/**
 * Takes steps on a new site until they run out, or the site and the model differ.
 * A replay names the difference that it looks for, and saves the time of reading other views.
 */
export async function runWorld(site: Site, script: Script, onlySubject?: string): Promise<Run> {
  const world = new World(site);
  const compare = watchViews(world, onlySubject);
  const run: Run = { steps: [], outcomes: [] };
  try {
    for (const step of script(world.model)) {
      run.steps.push(step);
      const verdict = await take(world, step);
      run.outcomes.push({ kind: step.kind, verdict, mayBeRefused: world.mayBeRefused });
      await compare(run.steps.length % STEPS_BETWEEN_FULL_CHECKS === 0 ? "all" : "changed");
    }
    await compare("all");
    expectSame("What ledger verify finds", [], await site.findProblems());
    return run;
  } catch (error) {
    if (error instanceof Difference) return { ...run, difference: error };
    throw error;
  } finally {
    await site.close();
  }
}

async function take(world: World, { number, kind, choices }: Step): Promise<string> {
  world.step = number;
  world.mayBeRefused = false;
  await passTime(world, 1);
  try {
    await needed(KINDS[kind]).take(world, choices);
    return "accepted";
  } catch (error) {
    if (error instanceof Refused) return error.code;
    if (error instanceof NothingToDo) return "skipped";
    throw error;
  } finally {
    await world.site.rest();
  }
}

/** Random steps. At their end, whoever may not play takes all their money out. */
export function randomScript(seed: number, length: number): Script {
  return function* (model) {
    const dice = createDice(seed, model);
    // Each world leans towards some kinds, so that rare steps meet. Any dozen seeds favour them all.
    const bag = Object.entries(KINDS).flatMap(([kind, { weight }], place) => {
      const lean = place % 12 === seed % 12 ? 6 : dice.pick([1, 1, 2, 3]);
      return Array<string>(weight * lean).fill(kind);
    });
    const opening = [...OPENING_KINDS];
    let number = 1;
    while (number <= length) {
      const step = choose(dice, model, opening.shift() ?? dice.pick(bag), number);
      if (!step) continue;
      yield step;
      number += 1;
      // The same again, under a new retry key, is what most rules of "only once" are for.
      if (dice.chance(8) && number <= length) {
        yield { ...step, number };
        number += 1;
      }
    }
    for (const [place, member] of model.members.entries()) {
      if (mayPlay(model, member)) continue;
      yield { number: number + place, kind: "takeEverythingOut", choices: { member: member.name } };
    }
  };
}

function choose(dice: Dice, model: Model, kind: string, number: number): Step | undefined {
  try {
    return { number, kind, choices: needed(KINDS[kind]).choose(dice, model) };
  } catch (error) {
    if (error instanceof NothingToDo) return undefined;
    throw error;
  }
}
