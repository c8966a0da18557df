import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/odds-feed";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

const REFRESH_PAUSE = 15_000;

export function useFeed(): UseQueryResult<ReplyOf<typeof contract.readFeedDesk>> {
  return useQuery({
    queryKey: ["sports", "feed"],
    queryFn: () => api<typeof contract.readFeedDesk>("GET /admin/api/sports/feed"),
    refetchInterval: REFRESH_PAUSE,
  });
}

export function saveFeedChoices(body: BodyOf<typeof contract.saveFeedChoices>): Promise<null> {
  return api<typeof contract.saveFeedChoices>("PUT /admin/api/sports/feed", { body });
}
