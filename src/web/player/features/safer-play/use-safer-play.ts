import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { readSaferPlay, SaferPlay } from "#contract/protection";
import { api } from "#shared/api.ts";

export function useSaferPlay(): UseQueryResult<SaferPlay> {
  return useQuery({
    queryKey: ["member", "saferPlay"],
    queryFn: () => api<typeof readSaferPlay>("GET /wps/member/saferPlay"),
    // Bets use limits up without telling the page.
    staleTime: 0,
  });
}

function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: ["member"] });
}

/** A change that is pending until the page shows its result. */
export function useChange<Input>(
  send: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({ mutationFn: send, onSettled: useRefresh() });
}
