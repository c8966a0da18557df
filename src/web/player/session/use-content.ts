import { queryOptions } from "@tanstack/react-query";
import type { ContentType, listAnnouncements } from "#contract/content";
import { api } from "#shared/api.ts";

export function contentQuery(types: Exclude<ContentType, "A">, groupName?: string) {
  return queryOptions({
    queryKey: ["site", "content", types, groupName ?? ""],
    queryFn: async () =>
      (
        await api<typeof listAnnouncements>("GET /wps/relay/announcements", {
          query: { types, groupName },
        })
      ).list,
  });
}
