import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";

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
