import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { LanguageRow, listLanguageRows } from "#contract/admin/languages";
import { api } from "#shared/api.ts";

export function useLanguages(): UseQueryResult<{ list: LanguageRow[] }> {
  return useQuery({
    queryKey: ["languages"],
    queryFn: () => api<typeof listLanguageRows>("GET /admin/api/languages"),
  });
}
