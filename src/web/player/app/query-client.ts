import { QueryClient } from "@tanstack/react-query";
import { ApiError } from "#shared/api-error.ts";

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // "always", so that being offline is an error the player is told of, not a silent pause.
      queries: {
        networkMode: "always",
        refetchOnReconnect: true,
        staleTime: 30_000,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isUncertain,
      },
      mutations: { networkMode: "always" },
    },
  });
}
