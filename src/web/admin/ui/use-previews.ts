import type { UseQueryResult } from "@tanstack/react-query";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type * as contentContract from "#contract/admin/content";
import type * as catalogContract from "#contract/catalog";
import type { ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function useHotGames(): UseQueryResult<ReplyOf<typeof catalogContract.listHotGames>> {
  return useQuery({
    queryKey: ["catalog", "preview"],
    queryFn: () =>
      api<typeof catalogContract.listHotGames>("GET /wps/relay/games/hot", { query: {} }),
  });
}

export function useMarkdownPreview(
  text: string,
): UseQueryResult<ReplyOf<typeof contentContract.previewMarkdown>> {
  return useQuery({
    queryKey: ["markdown", text],
    queryFn: () =>
      api<typeof contentContract.previewMarkdown>("POST /admin/api/content/preview", {
        body: { text },
      }),
    placeholderData: keepPreviousData,
  });
}
