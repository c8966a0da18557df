import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";

/** A change that is pending until the page shows its result. */
export function useChange<Input>(
  send: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ["member"] }),
  });
}
