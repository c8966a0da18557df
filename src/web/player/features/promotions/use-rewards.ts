import {
  queryOptions,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useRef } from "react";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { ApiError, api } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";

export type Club = ReplyOf<typeof contract.readClub>;
export type Referrals = ReplyOf<typeof contract.readReferrals>;

export function offersQuery(userName?: string) {
  return queryOptions({
    queryKey: ["rewards", "offers", userName ?? null],
    queryFn: async () => (await api<typeof contract.listOffers>("GET /wps/relay/promotions")).list,
  });
}

export function useOffers(): UseQueryResult<contract.Offer[]> {
  return useQuery(offersQuery(useSession()?.userName));
}

function useIsReal(): boolean {
  return ["member", "agent"].includes(kindOf(useSession()));
}

export function useRewards(show: "current" | "ended"): UseInfiniteQueryResult<contract.Reward[]> {
  return useInfiniteQuery({
    queryKey: ["rewards", show],
    queryFn: ({ pageParam }) =>
      api<typeof contract.listRewards>("GET /wps/relay/rewards", {
        query: { show, cursor: pageParam },
      }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.list),
    enabled: useIsReal(),
    staleTime: 0,
  });
}

export function useClub(): UseQueryResult<Club> {
  return useQuery({
    queryKey: ["rewards", "club"],
    queryFn: () => api<typeof contract.readClub>("GET /wps/member/vip"),
    enabled: useIsReal(),
    staleTime: 0,
  });
}

export function useReferrals(): UseQueryResult<Referrals> {
  return useQuery({
    queryKey: ["rewards", "referrals"],
    queryFn: () => api<typeof contract.readReferrals>("GET /wps/member/referrals"),
    staleTime: 0,
  });
}

/** A call that changes a reward. Its retry key stays the same until the server has answered. */
export function useRewardAction(
  send: (retryKey: string) => Promise<contract.Reward>,
): UseMutationResult<contract.Reward, Error, void> {
  const queryClient = useQueryClient();
  const retryKey = useRef<string>(undefined);
  return useMutation({
    mutationFn() {
      retryKey.current ??= newRetryKey();
      return send(retryKey.current);
    },
    onSettled(_, error) {
      if (!(error instanceof ApiError && error.isUncertain)) retryKey.current = undefined;
      void queryClient.invalidateQueries({ queryKey: ["wallet"] });
      void queryClient.invalidateQueries({ queryKey: ["rewards"] });
    },
  });
}
