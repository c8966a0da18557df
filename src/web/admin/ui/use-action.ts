import { notifications } from "@mantine/notifications";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { Subject } from "#shared/query-keys.ts";
import { showError } from "./errors.tsx";

export interface AfterAction {
  /** The first word of the query keys to fetch again. */
  refresh?: Subject;
  /** Shown once it has worked. */
  done?: string;
}

export function useAfterAction({ refresh, done }: AfterAction): () => Promise<void> {
  const queryClient = useQueryClient();
  return async () => {
    if (refresh) await queryClient.invalidateQueries({ queryKey: [refresh] });
    if (done) notifications.show({ color: "teal", message: done });
  };
}

/** A change that a button makes, with no form. A failure is shown as a notification. */
export function useAction<Value, Input = void>(
  run: (input: Input) => Promise<Value>,
  after: AfterAction = {},
): UseMutationResult<Value, Error, Input> {
  return useMutation({
    mutationFn: run,
    onSuccess: useAfterAction(after),
    onError: (error) => showError(error),
  });
}
