import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { readSeeds, rotateSeeds } from "#contract/fairness";
import { api } from "#shared/api.ts";

export type Seeds = ReplyOf<typeof readSeeds>;

const queryKey = ["seeds"] as const;

export function useSeeds(): UseQueryResult<Seeds> {
  return useQuery({
    queryKey,
    queryFn: () => api<typeof readSeeds>("GET /wps/game/seeds"),
    staleTime: 0,
  });
}

/** Takes the next client seed; an empty one is chosen at random. */
export function useRotateSeeds(): UseMutationResult<Seeds, Error, string> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (clientSeed) =>
      api<typeof rotateSeeds>("POST /wps/game/seeds/rotate", { body: { clientSeed } }),
    // Everything, because rounds already loaded elsewhere now have a revealed seed.
    onSettled: () => queryClient.invalidateQueries(),
  });
}
