import type { Run } from "./run-world.ts";
import type { Step } from "./step.ts";

/**
 * Leaves out ever smaller groups of steps for as long as the same difference still shows.
 * Gives the shortest run that it has found when no step can go, or the time is up.
 */
export async function shrink(
  failed: Run,
  replay: (steps: Step[]) => Promise<Run>,
  seconds: number,
): Promise<Run> {
  const deadline = Date.now() + seconds * 1_000;
  let shortest = failed;

  async function tryWithout(isLeftOut: (step: Step) => boolean): Promise<void> {
    const steps = shortest.steps.filter((step) => !isLeftOut(step));
    if (steps.length === shortest.steps.length || Date.now() > deadline) return;
    const run = await replay(steps);
    if (run.difference?.subject === failed.difference?.subject) shortest = run;
  }

  function tryWithoutDeadSteps(): Promise<void> {
    const dead = shortest.steps.filter((_, place) => isDead(shortest, place));
    return tryWithout((step) => dead.includes(step));
  }

  /** Leaves out the steps that have a trait: with many of its values at once, then with fewer. */
  async function tryByTrait(traitOf: (step: Step) => unknown): Promise<void> {
    const values = () => [...new Set(shortest.steps.map(traitOf))];
    for (let size = Math.ceil(values().length / 4); size >= 1; size = Math.floor(size / 2)) {
      for (const group of groupsOf(values(), size))
        await tryWithout((step) => group.includes(traitOf(step)));
      await tryWithoutDeadSteps();
    }
  }

  await tryWithoutDeadSteps();
  await tryByTrait(memberOf);
  await tryByTrait(({ kind }) => kind);
  let lengthBefore = Infinity;
  while (shortest.steps.length < lengthBefore) {
    lengthBefore = shortest.steps.length;
    await tryByTrait(({ number }) => number);
  }
  return shortest;
}

/** A step that was refused or skipped has seldom changed anything. */
function isDead({ outcomes, steps }: Run, place: number): boolean {
  return place < steps.length - 1 && outcomes[place]?.verdict !== "accepted";
}

function memberOf({ choices }: Step): string | undefined {
  return (choices as { member?: string }).member;
}

/** Latest first, since a step that others depend on can go only after they have. */
function groupsOf<Item>(items: Item[], size: number): Item[][] {
  const starts = Array.from({ length: Math.ceil(items.length / size) }, (_, place) => place * size);
  return starts.reverse().map((start) => items.slice(start, start + size));
}
