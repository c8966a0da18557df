const TURNS = 60;

export interface Caller {
  get(path: string): Promise<Response>;
}

/** The worst ratio of median times among the calls. The two sites take turns. */
export async function timeRatio(small: Caller, large: Caller, calls: string[]): Promise<number> {
  const ratios: number[] = [];
  for (const call of calls) {
    const smallTimes: number[] = [];
    const largeTimes: number[] = [];
    for (let turn = 0; turn < TURNS; turn += 1) {
      smallTimes.push(await timeOf(small, call));
      largeTimes.push(await timeOf(large, call));
    }
    console.log(
      `${call}: ${median(smallTimes).toFixed(1)} ms, then ${median(largeTimes).toFixed(1)} ms`,
    );
    ratios.push(median(largeTimes) / median(smallTimes));
  }
  return Math.max(...ratios);
}

async function timeOf(site: Caller, call: string): Promise<number> {
  const started = performance.now();
  await (await site.get(call)).arrayBuffer();
  return performance.now() - started;
}

export function median(times: number[]): number {
  return (
    times.toSorted((first, second) => first - second)[Math.floor(times.length / 2)] ?? Number.NaN
  );
}
