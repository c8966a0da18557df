import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { readCrash } from "#contract/crash";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

/** `clockLead` is how far the server's clock is ahead of this phone's. */
export type CrashView = ReplyOf<typeof readCrash> & { clockLead: number };

export const CRASH_KEY = ["crash"] as const;

const PAUSES = { usual: 200, afterFailure: 1_000 };

/** The server holds each question until the round moves on, so a crash is heard of at once. */
export function useCrash(): UseQueryResult<CrashView> {
  const queryClient = useQueryClient();
  return useQuery({
    queryKey: CRASH_KEY,
    async queryFn({ signal }) {
      const { data: last, isInvalidated } = queryClient.getQueryState<CrashView>(CRASH_KEY) ?? {};
      const query = { seen: isInvalidated ? undefined : last?.stage };
      const reply = await api<typeof readCrash>("GET /wps/crash/view", { query, signal });
      // The way back is left out, so the curve on screen is never ahead of the server's.
      return { ...reply, clockLead: Date.parse(reply.serverTime) - Date.now() };
    },
    refetchInterval: ({ state }) => (state.error ? PAUSES.afterFailure : PAUSES.usual),
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
    retry: false,
    gcTime: 0,
  });
}
