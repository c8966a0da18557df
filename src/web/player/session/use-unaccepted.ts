import {
  type UseMutationResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type * as contract from "#contract/legal";
import { api } from "#shared/api.ts";
import { useSession } from "./session-store.ts";
import { SITE_TOPIC } from "./use-status.ts";

type Texts = contract.Unaccepted["list"];

/** Under the site's topic, since it changes when the operator saves a text. */
const KEY = [SITE_TOPIC, "unaccepted"] as const;

export function useUnaccepted(): Texts {
  const session = useSession();
  const { data } = useQuery({
    queryKey: [...KEY, session?.userName],
    queryFn: () => api<typeof contract.listUnaccepted>("GET /wps/member/legal"),
    enabled: session !== null,
  });
  return data?.list ?? [];
}

export function useAcceptance(): UseMutationResult<contract.Unaccepted, Error, Texts> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (list) =>
      api<typeof contract.acceptLegalTexts>("POST /wps/member/legal", { body: { list } }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: KEY }),
  });
}
