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

  const idle = failed.steps
    .slice(0, -1)
    .filter((_, place) => failed.outcomes[place]?.verdict !== "accepted");
  await tryWithout((step) => idle.includes(step));
  for (const member of new Set(failed.steps.flatMap((step) => memberOf(step) ?? []))) {
    await tryWithout((step) => memberOf(step) === member);
  }

  let lengthBefore = Infinity;
  while (shortest.steps.length < lengthBefore) {
    lengthBefore = shortest.steps.length;
    for (let size = Math.ceil(lengthBefore / 4); size >= 1; size = Math.floor(size / 2)) {
      for (const group of groupsOf(shortest.steps, size))
        await tryWithout((step) => group.includes(step));
    }
  }
  return shortest;
}

function memberOf({ choices }: Step): string | undefined {
  return (choices as { member?: string }).member;
}

/** Latest first, since a step that others depend on can go only after they have. */
function groupsOf(steps: Step[], size: number): Step[][] {
  const starts = Array.from({ length: Math.ceil(steps.length / size) }, (_, place) => place * size);
  return starts.reverse().map((start) => steps.slice(start, start + size));
}
