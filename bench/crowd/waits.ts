/** How long things took, in milliseconds, since the last `restart`. A failure takes for ever. */
export class Waits {
  #ended: number[] = [];
  #underWay = new Set<{ since: number }>();

  restart(): void {
    this.#ended = [];
  }

  add(milliseconds: number): void {
    this.#ended.push(milliseconds);
  }

  /** Gives the function to call when it has ended. */
  begin(): (hasSucceeded: boolean) => void {
    const wait = { since: performance.now() };
    this.#underWay.add(wait);
    return (hasSucceeded) => {
      this.#underWay.delete(wait);
      this.add(hasSucceeded ? performance.now() - wait.since : Number.POSITIVE_INFINITY);
    };
  }

  get count(): number {
    return this.#ended.length;
  }

  /** What is still under way counts with the time that it has taken so far. */
  percentile(percent: number): number {
    const soFar = [...this.#underWay].map(({ since }) => performance.now() - since);
    const sorted = Float64Array.from([...this.#ended, ...soFar]).sort();
    return sorted[Math.floor((sorted.length * percent) / 100)] ?? Number.POSITIVE_INFINITY;
  }
}
