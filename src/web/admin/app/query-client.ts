import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "#shared/api-error.ts";
import { useSignedOut } from "../session/use-staff.ts";

function noticeSignOut(error: unknown): void {
  if (error instanceof ApiError && error.failure.errorCode === "staff_not_signed_in")
    useSignedOut.setState(true, true);
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError: noticeSignOut }),
    mutationCache: new MutationCache({ onError: noticeSignOut }),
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
}
