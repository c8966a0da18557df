import { kindOf, useSession } from "./session-store.ts";
import { useStatus } from "./use-status.ts";

export function useMayInvite(): boolean {
  const isAgent = kindOf(useSession()) === "agent";
  return useStatus().info.referral.enabled && !isAgent;
}
