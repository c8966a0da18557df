import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { readStatus } from "#contract/system";
import { api } from "#shared/api.ts";

export type Status = ReplyOf<typeof readStatus>;

export const statusQuery = queryOptions({
  queryKey: ["site", "status"],
  queryFn: () => api<typeof readStatus>("GET /wps/system/status"),
});

/** Loaded before the first render, so it is always there. */
export function useStatus(): Status {
  return useSuspenseQuery(statusQuery).data;
}
