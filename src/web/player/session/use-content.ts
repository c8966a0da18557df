import { queryOptions } from "@tanstack/react-query";
import type { z } from "zod";
import type { listAnnouncements } from "#contract/content";
import { api } from "#shared/api.ts";

export function contentQuery(query: z.input<typeof listAnnouncements.query>) {
  return queryOptions({
    queryKey: ["site", "content", query],
    queryFn: async () =>
      (await api<typeof listAnnouncements>("GET /wps/relay/announcements", { query })).list,
  });
}

export const noticesQuery = contentQuery({ types: "PL,A" });
