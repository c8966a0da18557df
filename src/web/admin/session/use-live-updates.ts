import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { STAFF_TOPICS } from "#contract/live-topics";
import { keepListening } from "#shared/keep-listening.ts";
import { useSignedOut } from "./use-staff.ts";

/** Each event names a topic: the first word of the query keys to fetch again. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const isSignedOut = useSignedOut();
  useEffect(() => {
    if (isSignedOut) return;
    const open = async (): Promise<EventSource> => new EventSource("/admin/api/live");
    return keepListening(queryClient, { open, topics: STAFF_TOPICS, atFirst: [] });
  }, [queryClient, isSignedOut]);
}
