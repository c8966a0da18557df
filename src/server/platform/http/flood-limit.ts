import rateLimit, { type FastifyRateLimitStore } from "@fastify/rate-limit";
import type { FastifyInstance } from "fastify";
import { MINUTE } from "../clock.ts";
import type { Platform } from "../platform.ts";
import { countUses, overQuota } from "../quotas.ts";

// Generous, because a mobile carrier puts many players behind one address.
const REQUESTS_PER_ADDRESS_A_MINUTE = 3_000;
const REQUESTS_A_REPORT = 50;
const MOST_ADDRESSES = 100_000;

interface Tally {
  /** What all processes had counted at the last report. */
  shared: number;
  unreported: number;
  resetsAt: number;
}

type Count = { current: number; ttl: number };

export async function limitFloods(server: FastifyInstance, platform: Platform): Promise<void> {
  const count = createCounter(platform);
  class SharedStore implements FastifyRateLimitStore {
    incr(address: string, answer: (error: Error | null, result?: Count) => void): void {
      count(address).then((result) => answer(null, result), answer);
    }
    child(): FastifyRateLimitStore {
      return this;
    }
  }
  await server.register(rateLimit, {
    max: REQUESTS_PER_ADDRESS_A_MINUTE,
    timeWindow: MINUTE,
    global: false,
    store: SharedStore,
    allowList: (request) => request.routeOptions.config.isSigned === true,
    errorResponseBuilder: (_request, { max, ttl }) => overQuota(max, 1, ttl),
  });
  // On the whole server, so that it runs before any route's guard reaches the database.
  server.addHook("onRequest", server.rateLimit());
}

/**
 * Counts in memory, and reports to the database in lots. So the limit holds across processes to
 * within one lot each, and an address that is over it costs the database nothing.
 */
function createCounter(platform: Platform): (address: string) => Promise<Count> {
  const tallies = new Map<string, Tally>();

  function tallyOf(address: string, now: number): Tally {
    const known = tallies.get(address);
    if (known && known.resetsAt > now) return known;
    tallies.delete(address);
    // A map keeps its oldest entries first.
    for (const [oldest, { resetsAt }] of tallies) {
      if (resetsAt > now && tallies.size < MOST_ADDRESSES) break;
      tallies.delete(oldest);
    }
    const fresh = { shared: 0, unreported: 0, resetsAt: now + MINUTE };
    tallies.set(address, fresh);
    return fresh;
  }

  async function report(address: string, tally: Tally): Promise<void> {
    tally.unreported -= REQUESTS_A_REPORT;
    tally.shared += REQUESTS_A_REPORT;
    // While the database is away, this process's own count still holds.
    const counted = await countUses(platform, `flood ${address}`, 1, REQUESTS_A_REPORT).catch(
      () => undefined,
    );
    if (!counted) return;
    tally.shared = counted.used;
    tally.resetsAt = counted.resetsAt.getTime();
  }

  return async (address) => {
    const now = platform.clock.now().getTime();
    const tally = tallyOf(address, now);
    tally.unreported += 1;
    const current = tally.shared + tally.unreported;
    const isDue = tally.unreported >= REQUESTS_A_REPORT && current <= REQUESTS_PER_ADDRESS_A_MINUTE;
    if (isDue) await report(address, tally);
    return { current, ttl: tally.resetsAt - now };
  };
}
