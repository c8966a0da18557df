import { type UseInfiniteQueryResult, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as keys from "#contract/admin/api-keys";
import type * as events from "#contract/admin/business-events";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { usePages } from "#shared/use-pages.ts";

const LIVE = { refetchInterval: 3_000 };

export function useApiKeys(): UseInfiniteQueryResult<keys.ApiKey[]> {
  return usePages(["integrations", "keys"], (cursor) =>
    api<typeof keys.listApiKeys>("GET /admin/api/keys", { query: { cursor } }),
  );
}

export function addApiKey(body: keys.NewKey): Promise<ReplyOf<typeof keys.addApiKey>> {
  return api<typeof keys.addApiKey>("POST /admin/api/keys", { body });
}

export function revokeApiKey(id: string, reason: string): Promise<null> {
  return api<typeof keys.revokeApiKey>("POST /admin/api/keys/:id/revoke", {
    params: { id },
    body: { reason },
  });
}

export function useLatestEvents(): UseInfiniteQueryResult<events.BusinessEvent[]> {
  return usePages(["integrations", "events"], (cursor) =>
    api<typeof events.listLatestEvents>("GET /admin/api/events/latest", { query: { cursor } }),
  );
}

export function useWebhooks(): UseQueryResult<ReplyOf<typeof events.listWebhooks>> {
  return useQuery({
    queryKey: ["integrations", "webhooks"],
    queryFn: () => api<typeof events.listWebhooks>("GET /admin/api/webhooks"),
    ...LIVE,
  });
}

export function saveWebhook(body: events.WebhookEdit): Promise<ReplyOf<typeof events.saveWebhook>> {
  return api<typeof events.saveWebhook>("PUT /admin/api/webhooks", { body });
}

export function removeWebhook(id: string): Promise<null> {
  return api<typeof events.removeWebhook>("DELETE /admin/api/webhooks/:id", { params: { id } });
}

export function useDeliveries(
  id: string,
  state: events.Delivery["state"] | undefined,
): UseInfiniteQueryResult<events.Delivery[]> {
  return usePages(
    ["integrations", "deliveries", id, state],
    (cursor) =>
      api<typeof events.listDeliveries>("GET /admin/api/webhooks/:id/deliveries", {
        params: { id },
        query: { cursor, state },
      }),
    LIVE,
  );
}

export function replayEvents(id: string, body: BodyOf<typeof events.replayEvents>): Promise<null> {
  return api<typeof events.replayEvents>("POST /admin/api/webhooks/:id/replay", {
    params: { id },
    body,
  });
}
