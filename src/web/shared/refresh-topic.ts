import type { QueryClient } from "@tanstack/react-query";
import { EVERY_TOPIC, type MemberTopic, type StaffTopic } from "#contract/live-topics";

/** Fetches again every query whose key starts with the topic. */
export async function refreshTopic(
  queryClient: QueryClient,
  topic: MemberTopic | StaffTopic | typeof EVERY_TOPIC,
): Promise<void> {
  const queryKey = topic === EVERY_TOPIC ? undefined : ([topic] as const);
  // Invalidating leaves a first fetch running, and that one may have read from before the change.
  await queryClient.cancelQueries({ queryKey, predicate: ({ state }) => state.data === undefined });
  await queryClient.invalidateQueries({ queryKey });
}
