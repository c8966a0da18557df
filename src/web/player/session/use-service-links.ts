import { queryOptions, useQuery } from "@tanstack/react-query";
import type { listServiceLinks, ServiceEntry } from "#contract/service";
import { isSafeLink } from "#maths/safe-link";
import { decodeServicePath } from "#maths/service-path";
import { api } from "#shared/api.ts";

export const ServiceType = { telegram: "1", affiliate: "2", serviceLink: "3" } as const;

const serviceLinksQuery = queryOptions({
  queryKey: ["site", "service-links"],
  queryFn: async () => (await api<typeof listServiceLinks>("GET /wps/relay/customerService")).list,
});

/** The operator's ways to reach support, decoded. */
export function useServiceLinks(): ServiceEntry[] {
  const entries = useQuery(serviceLinksQuery).data ?? [];
  const decoded = entries.map((entry) => ({ ...entry, path: decodeServicePath(entry.path) }));
  return decoded.filter((entry) => isSafeLink(entry.path));
}

/** Where "Customer service" leads: the operator's service link, or else our own page. */
export function useServiceLink(): string {
  return (
    useServiceLinks().find((entry) => entry.type === ServiceType.serviceLink)?.path ?? "/m/service"
  );
}
