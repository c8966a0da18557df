import pLimit from "p-limit";
import { isContention, isOutage } from "./database/faults.ts";
import { busy } from "./http/refusals.ts";

type Work<Value> = () => Promise<Value>;

/** For costly work. Past the queue's length it throws a refusal, which a route answers as a 503. */
export function createQueue({
  atOnce,
  longest,
}: {
  atOnce: number;
  longest: number;
}): <Value>(work: Work<Value>) => Promise<Value> {
  const limit = pLimit(atOnce);
  return (work) => (limit.pendingCount >= longest ? Promise.reject(busy()) : limit(work));
}

const LONGEST_LINE = 256;

interface Line {
  length: number;
  last: Promise<unknown>;
}

/**
 * Work under one key takes turns, so that however much waits on one row, it holds one connection.
 * When a turn finds the database stuck, all who wait behind it are told so at once.
 */
export function createLines(): <Value>(key: string, work: Work<Value>) => Promise<Value> {
  const lines = new Map<string, Line>();

  return (key, work) => {
    const line = lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (line.length >= LONGEST_LINE) return Promise.reject(busy());
    const leave = (): unknown => lines.get(key) === line && lines.delete(key);
    lines.set(key, line);
    line.length += 1;

    const turn = line.last.then(work).finally(() => {
      line.length -= 1;
      if (line.length === 0) leave();
    });
    line.last = turn.catch((error: unknown) => {
      if (!isOutage(error) && !isContention(error)) return;
      leave();
      throw error;
    });
    line.last.catch(() => undefined);
    return turn;
  };
}
