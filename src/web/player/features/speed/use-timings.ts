import { useQueries } from "@tanstack/react-query";

const TIME_LIMIT = 5_000;
const TRIES = 3;

export interface Timing {
  domain: string;
  /** Null when the domain gave no answer, and undefined while it is being timed. */
  milliseconds: number | null | undefined;
}

/** Not through the API client, so that no token and no cookie goes to another domain. */
async function ping(domain: string): Promise<number> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_LIMIT);
  const startedAt = performance.now();
  const response = await fetch(`${domain}/wps/system/ping`, {
    cache: "no-store",
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: controller.signal,
  }).finally(() => clearTimeout(timer));
  if (!response.ok) throw new Error(`${domain} answered ${response.status}`);
  return performance.now() - startedAt;
}

/** The best of a few tries, because the first also pays for the connection. */
async function timeDomain(domain: string): Promise<number | null> {
  const times: number[] = [];
  try {
    while (times.length < TRIES) times.push(await ping(domain));
    return Math.ceil(Math.min(...times));
  } catch {
    return null;
  }
}

export function useTimings(domains: string[]): { timings: Timing[]; testAgain(): void } {
  const queries = useQueries({
    queries: domains.map((domain) => ({
      queryKey: ["speed", domain],
      queryFn: () => timeDomain(domain),
      refetchOnWindowFocus: false,
    })),
  });
  return {
    timings: domains.map((domain, index) => ({
      domain,
      milliseconds: queries[index]?.isFetching ? undefined : queries[index]?.data,
    })),
    testAgain: () => void Promise.all(queries.map((query) => query.refetch())),
  };
}
