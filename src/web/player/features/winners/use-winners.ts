import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { listWinners, setWinnerBoardOptOut } from "#contract/winners";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

const queryKey = ["winners"] as const;

export function useWinners(): UseQueryResult<ReplyOf<typeof listWinners>> {
  return useQuery({
    queryKey,
    queryFn: () => api<typeof listWinners>("GET /wps/relay/winnerBoard"),
  });
}

export function useOptOut(): UseMutationResult<null, Error, boolean> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (optedOut) =>
      api<typeof setWinnerBoardOptOut>("PUT /wps/relay/winnerBoard/optOut", { body: { optedOut } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
    onError: (error) => toast.error(error),
  });
}
