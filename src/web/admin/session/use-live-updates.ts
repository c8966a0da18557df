import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { refreshTopic } from "#shared/refresh-topic.ts";
import { useSignedOut } from "./use-staff.ts";

/** Each event names a topic: the first word of the query keys to fetch again. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const isSignedOut = useSignedOut();
  useEffect(() => {
    if (isSignedOut) return;
    const source = new EventSource("/admin/api/live");
    source.onmessage = ({ data }) => void refreshTopic(queryClient, data);
    return () => source.close();
  }, [queryClient, isSignedOut]);
}
