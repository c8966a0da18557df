import type { QueryClient } from "@tanstack/react-query";

/** Fetches again every query whose key starts with the topic, or with "*" all of them. */
export async function refreshTopic(queryClient: QueryClient, topic: string): Promise<void> {
  const queryKey = topic === "*" ? [] : [topic];
  // Invalidating leaves a first fetch running, and that one may have read from before the change.
  await queryClient.cancelQueries({ queryKey, predicate: ({ state }) => state.data === undefined });
  await queryClient.invalidateQueries({ queryKey });
}
