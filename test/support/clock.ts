/** Follows real time until it is set, and from then on moves only when told to. */
export function createTestClock() {
  let offset = 0;
  let frozenAt: number | undefined;
  return {
    now: () => new Date((frozenAt ?? Date.now()) + offset),
    set(moment: string | Date) {
      frozenAt = new Date(moment).getTime();
      offset = 0;
    },
    advance(milliseconds: number) {
      offset += milliseconds;
    },
  };
}
