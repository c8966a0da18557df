import { type QueryClient, queryOptions, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { ReplyOf } from "#contract/endpoint";
import type { readStatus } from "#contract/system";
import { api } from "#shared/api.ts";
import { deviceStorage } from "#shared/storage.ts";

export const SITE_TOPIC = "site";

export type Status = ReplyOf<typeof readStatus>;

const STORAGE_KEY = "status";
const REFRESH_EVERY = 60_000;
const REFRESH_NEAR_A_CHANGE = 10_000;

export const OUT_OF_DATE = { updatedAt: 1 };

export const statusQuery = queryOptions({
  queryKey: [SITE_TOPIC, "status"],
  queryFn: () => api<typeof readStatus>("GET /wps/system/status"),
  staleTime: REFRESH_EVERY,
});

/** Loaded before the first render, so it is always there. */
export function useStatus(): Status {
  return useSuspenseQuery(statusQuery).data;
}

/** Paints a page that came with no fresh status from the stored one, which is refreshed at once. */
export function restoreStatus(queryClient: QueryClient): void {
  const stored = deviceStorage.read<{ build?: string; value: Status }>(STORAGE_KEY);
  const sentAt = queryClient.getQueryState(statusQuery.queryKey)?.dataUpdatedAt ?? 0;
  // Another build's copy may have another shape.
  if (stored?.build !== import.meta.url || sentAt > OUT_OF_DATE.updatedAt) return;
  queryClient.setQueryData(statusQuery.queryKey, stored.value, OUT_OF_DATE);
}

/** Keeps the status fresh and stored, so that a gate appears and clears without a reload. */
export function useStatusRefresh(): void {
  const value = useStatus();
  const isNearAChange = value.status !== 0 || value.maintenanceNotice !== null;
  useQuery({
    ...statusQuery,
    refetchInterval: isNearAChange ? REFRESH_NEAR_A_CHANGE : REFRESH_EVERY,
  });
  useEffect(() => deviceStorage.write(STORAGE_KEY, { build: import.meta.url, value }), [value]);
}
