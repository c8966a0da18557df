import { onlineManager, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { watchCalls } from "#shared/api.ts";
import { statusQuery } from "../session/use-status.ts";

/** Counts the calls that are slow now, and asks for the site's status when a gate has closed. */
export function useSlowCalls(): number {
  const queryClient = useQueryClient();
  const [slowCalls, onSlowCalls] = useState(0);

  useEffect(() => {
    const { queryKey } = statusQuery;
    // The manager starts out online, and would not refetch for a page that was opened offline.
    onlineManager.setOnline(navigator.onLine);
    watchCalls({
      onSlowCalls,
      onClosed: () => void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false }),
    });
  }, [queryClient]);

  return slowCalls;
}
