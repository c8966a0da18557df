import type { ServiceEntry } from "#contract/service";
import { isSafeLink } from "#maths/safe-link";
import { decodeServicePath } from "#maths/service-path";
import { useStatus } from "./use-status.ts";

export const ServiceType = { telegram: "1", affiliate: "2", serviceLink: "3" } as const;

/** The operator's ways to reach support, decoded. */
export function useServiceLinks(): ServiceEntry[] {
  const entries = useStatus().info.customerService;
  const decoded = entries.map((entry) => ({ ...entry, path: decodeServicePath(entry.path) }));
  return decoded.filter((entry) => isSafeLink(entry.path));
}

/** Where "Customer service" leads: the operator's service link, or else our own page. */
export function useServiceLink(): string {
  return (
    useServiceLinks().find((entry) => entry.type === ServiceType.serviceLink)?.path ?? "/m/service"
  );
}
