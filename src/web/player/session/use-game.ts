import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/catalog";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useGame(
  gameId: string,
  enabled = true,
): UseQueryResult<ReplyOf<typeof contract.readGame>> {
  return useQuery({
    queryKey: ["site", "game", gameId],
    queryFn: () =>
      api<typeof contract.readGame>("GET /wps/relay/games/detail", { query: { gameId } }),
    enabled,
  });
}
