export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function shifted(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

export function earliestOf(moments: Date[]): Date {
  return new Date(
    moments.reduce((first, next) => Math.min(first, next.getTime()), Number.POSITIVE_INFINITY),
  );
}
