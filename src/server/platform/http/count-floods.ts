import { MINUTE } from "../clock.ts";
import type { Platform } from "../platform.ts";
import { countUses, overQuota } from "../quotas.ts";
import type { Refusal } from "../refusal.ts";

const REQUESTS_A_REPORT = 100;
const MOST_TALLIES = 100_000;

interface Tally {
  /** What all processes had counted at the last report. */
  shared: number;
  unreported: number;
  resetsAt: number;
}

/** Counts one request of this minute, and refuses it past the limit. */
export type CountRequest = (key: string, limit: number, isShared: boolean) => Refusal | undefined;

/**
 * Counts in memory. A shared count is reported to the database in lots, so its limit holds across
 * processes to within a lot each, and a caller who is over it costs the database nothing.
 */
export function createFloodCounter(platform: Platform): CountRequest {
  const tallies = new Map<string, Tally>();

  function tallyOf(key: string, now: number): Tally {
    const known = tallies.get(key);
    if (known && known.resetsAt > now) return known;
    tallies.delete(key);
    // A map keeps its oldest entries first.
    for (const [oldest, { resetsAt }] of tallies) {
      if (resetsAt > now && tallies.size < MOST_TALLIES) break;
      tallies.delete(oldest);
    }
    const fresh = { shared: 0, unreported: 0, resetsAt: now + MINUTE };
    tallies.set(key, fresh);
    return fresh;
  }

  async function report(key: string, tally: Tally): Promise<void> {
    tally.unreported -= REQUESTS_A_REPORT;
    tally.shared += REQUESTS_A_REPORT;
    // While the database is away, this process's own count still holds.
    const counted = await countUses(platform, `flood ${key}`, 1, REQUESTS_A_REPORT).catch(
      () => undefined,
    );
    if (!counted) return;
    tally.shared = Math.max(tally.shared, counted.used);
    tally.resetsAt = counted.resetsAt.getTime();
  }

  return (key, limit, isShared) => {
    const now = platform.clock.now().getTime();
    const tally = tallyOf(key, now);
    tally.unreported += 1;
    if (tally.shared + tally.unreported > limit) return overQuota(limit, 1, tally.resetsAt - now);
    if (isShared && tally.unreported >= REQUESTS_A_REPORT) void report(key, tally);
    return undefined;
  };
}
