import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/languages";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type { listLanguages } from "#contract/languages";
import { api } from "#shared/api.ts";

export function useLanguages(): UseQueryResult<ReplyOf<typeof listLanguages>> {
  return useQuery({
    queryKey: ["site", "languages"],
    queryFn: () => api<typeof listLanguages>("GET /wps/system/languages"),
  });
}

export function removeLanguage(code: string): Promise<ReplyOf<typeof contract.removeLanguage>> {
  return api<typeof contract.removeLanguage>("DELETE /admin/api/languages/:code", {
    params: { code },
  });
}

export function addLanguage(
  body: BodyOf<typeof contract.addLanguage>,
): Promise<ReplyOf<typeof contract.addLanguage>> {
  return api<typeof contract.addLanguage>("POST /admin/api/languages", { body });
}

export function useTranslation(
  code: string,
): UseQueryResult<ReplyOf<typeof contract.readTranslation>> {
  return useQuery({
    queryKey: ["languages", code],
    queryFn: () =>
      api<typeof contract.readTranslation>("GET /admin/api/languages/:code", {
        params: { code },
      }),
    gcTime: 0,
  });
}

export function changeLanguage(
  code: string,
  body: BodyOf<typeof contract.changeLanguage>,
): Promise<ReplyOf<typeof contract.changeLanguage>> {
  return api<typeof contract.changeLanguage>("PATCH /admin/api/languages/:code", {
    params: { code },
    body,
  });
}
