import { queryOptions, useQuery } from "@tanstack/react-query";
import { QUEUE_NAMES, QUEUES } from "#contract/admin/queues";
import type { readWaitingWork } from "#contract/admin/waiting-work";
import { api } from "#shared/api.ts";

const REFRESH_EVERY = 20_000;

export const waitingQuery = queryOptions({
  queryKey: ["dashboard", "waiting"],
  queryFn: () => api<typeof readWaitingWork>("GET /admin/api/waiting"),
  refetchInterval: REFRESH_EVERY,
});

/** How much work waits on the pages at these paths. */
export function useWaiting(paths: string[]): number {
  const counts = useQuery(waitingQuery).data ?? {};
  const here = QUEUE_NAMES.filter((name) => paths.includes(QUEUES[name].href.replace(/\?.*/, "")));
  return here.reduce((total, name) => total + (counts[name] ?? 0), 0);
}
