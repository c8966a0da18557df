import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "#shared/api-error.ts";
import { isSignOut, useSignedOut } from "../session/use-staff.ts";
import { waitingQuery } from "./use-waiting.ts";

function noticeSignOut(error: unknown): void {
  if (isSignOut(error)) useSignedOut.setState(true, true);
}

/** An earlier try, whose reply was lost, has changed what the screen shows. */
function hasGoneThrough(error: unknown): boolean {
  return error instanceof ApiError && error.failure.errorCode === "retry_key_reused";
}

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({
      onError(error) {
        noticeSignOut(error);
        if (hasGoneThrough(error)) void client.invalidateQueries();
      },
      onSuccess: () => void client.invalidateQueries(waitingQuery),
    }),
    defaultOptions: {
      // No refetch on focus: that would count as activity, and hold off the idle time-out.
      queries: {
        retry: false,
        networkMode: "always",
        refetchOnWindowFocus: false,
        staleTime: 5_000,
      },
      mutations: { networkMode: "always" },
    },
  });
  return client;
}
