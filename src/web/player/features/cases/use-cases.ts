import {
  type UseInfiniteQueryResult,
  type UseMutationResult,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { useState } from "react";
import type { z } from "zod";
import type {
  addToOwnCase,
  askForRecovery,
  listOwnCases,
  OwnCase,
  openCase,
} from "#contract/cases";
import { api } from "#shared/api.ts";
import { randomId } from "#shared/random-id.ts";
import { usePages } from "#shared/use-pages.ts";

export const CASES_TOPIC = "cases";

type Opening<Body> = UseMutationResult<
  { caseNumber: string },
  Error,
  Omit<z.input<Body>, "requestKey">
>;

const queryKey = [CASES_TOPIC] as const;

export function useOwnCases(): UseInfiniteQueryResult<OwnCase[]> {
  return usePages(queryKey, (cursor) =>
    api<typeof listOwnCases>("GET /wps/relay/cases", { query: { cursor } }),
  );
}

export function useOpenCase(): Opening<typeof openCase.body> {
  const queryClient = useQueryClient();
  const [requestKey] = useState(randomId);
  return useMutation({
    mutationFn: (report) =>
      api<typeof openCase>("POST /wps/relay/cases", { body: { ...report, requestKey } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
  });
}

export function useAskForRecovery(): Opening<typeof askForRecovery.body> {
  const [requestKey] = useState(randomId);
  return useMutation({
    mutationFn: (request) =>
      api<typeof askForRecovery>("POST /wps/relay/recovery", { body: { ...request, requestKey } }),
  });
}

export function useAddToCase(caseNumber: string): UseMutationResult<null, Error, string> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (text) =>
      api<typeof addToOwnCase>("POST /wps/relay/cases/:caseNumber/messages", {
        params: { caseNumber },
        body: { text },
      }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
  });
}
