import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/harm";
import { api } from "#shared/api.ts";

/** Null unless the player's recent play shows signs of harm. */
export function usePlayCheck(): contract.PlayCheck | null {
  const { data } = useQuery({
    queryKey: ["member", "playCheck"],
    queryFn: () => api<typeof contract.readPlayCheck>("GET /wps/member/playCheck"),
  });
  return data?.check ?? null;
}

export function markPlayCheckSeen(): Promise<unknown> {
  return api<typeof contract.markPlayCheckSeen>("POST /wps/member/playCheck/seen");
}
