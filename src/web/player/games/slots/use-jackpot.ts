import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/play";
import { isAdmitted } from "#player/session/admission.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { useWatch } from "#player/session/use-watch.ts";
import { api } from "#shared/api.ts";

type Jackpot = ReplyOf<typeof contract.readJackpot>;

/** The live stream brings it every five seconds, so asking only covers for that. */
const ASK_AFTER = 12_000;

const jackpotQuery = queryOptions({
  queryKey: ["member", "jackpot"],
  queryFn: () => api<typeof contract.readJackpot>("GET /wps/game/jackpot"),
  staleTime: ASK_AFTER,
  refetchInterval: ASK_AFTER,
});

export function useShownJackpot(): Jackpot | undefined {
  return useQuery({ ...jackpotQuery, enabled: false }).data;
}

/** Stands still during a round, because a fall would give its result away. */
export function useFollowedJackpot(isPlaying: boolean, hasWon: boolean): Jackpot | undefined {
  const queryClient = useQueryClient();
  const { queryKey } = jackpotQuery;
  const [news, setNews] = useState<Jackpot>();
  const isReal = isAdmitted(kindOf(useSession()), "real-member");
  useWatch<Jackpot>(`jackpot:${isReal ? "real" : "trial"}`, { shared: setNews });

  useEffect(() => {
    if (isPlaying || !news) return;
    queryClient.setQueryData(queryKey, news);
    setNews(undefined);
  }, [isPlaying, news]);

  useEffect(() => {
    if (hasWon && !isPlaying) void queryClient.invalidateQueries({ queryKey });
  }, [hasWon, isPlaying]);

  return useQuery({ ...jackpotQuery, enabled: !isPlaying }).data;
}
