import {
  queryOptions,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useSuspenseQuery,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { api } from "#shared/api.ts";

export const REWARDS_TOPIC = "rewards";

export type Club = ReplyOf<typeof contract.readClub>;
export type Referrals = ReplyOf<typeof contract.readReferrals>;

export function offersQuery(userName?: string) {
  return queryOptions({
    queryKey: [REWARDS_TOPIC, "offers", userName ?? null],
    queryFn: async () => (await api<typeof contract.listOffers>("GET /wps/relay/promotions")).list,
  });
}

export function useOffers(): UseQueryResult<contract.Offer[]> {
  return useQuery(offersQuery(useSession()?.userName));
}

/** Holds the page back until the offers are known. If they cannot be loaded, it goes on without. */
export function useAwaitedOffers(): contract.Offer[] {
  return useSuspenseQuery({
    queryKey: [REWARDS_TOPIC, "awaited offers"],
    queryFn: () =>
      api<typeof contract.listOffers>("GET /wps/relay/promotions").then(
        ({ list }) => list,
        () => [],
      ),
  }).data;
}

/** Likewise for the club. */
export function useAwaitedClub(): Club | null {
  const isReal = useIsReal();
  return useSuspenseQuery({
    queryKey: [REWARDS_TOPIC, "awaited club"],
    queryFn: () =>
      isReal ? api<typeof contract.readClub>("GET /wps/member/vip").catch(() => null) : null,
  }).data;
}

function useIsReal(): boolean {
  return ["member", "agent"].includes(kindOf(useSession()));
}

export function isRunning({ status, isQueued }: contract.Reward): boolean {
  return status === "process" && !isQueued;
}

export function useRewards(show: "current" | "ended"): UseInfiniteQueryResult<contract.Reward[]> {
  return useInfiniteQuery({
    queryKey: [REWARDS_TOPIC, show],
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
    queryKey: [REWARDS_TOPIC, "club"],
    queryFn: () => api<typeof contract.readClub>("GET /wps/member/vip"),
    enabled: useIsReal(),
    staleTime: 0,
  });
}

export function useReferrals(): UseQueryResult<Referrals> {
  return useQuery({
    queryKey: [REWARDS_TOPIC, "referrals"],
    queryFn: () => api<typeof contract.readReferrals>("GET /wps/member/referrals"),
    staleTime: 0,
  });
}

/** A mutation, so that the few tries that a player has are used only when they ask. */
export function useCodeSearch(): UseMutationResult<contract.Offer, Error, string> {
  return useMutation({
    mutationFn: (code) =>
      api<typeof contract.findOfferByCode>("GET /wps/relay/promotions/code", { query: { code } }),
  });
}
