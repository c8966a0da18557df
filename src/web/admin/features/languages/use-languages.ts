import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/languages";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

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

export function changeStanding(code: string, body: contract.LanguageStanding): Promise<null> {
  return api<typeof contract.changeStanding>("PUT /admin/api/languages/:code/standing", {
    params: { code },
    body,
  });
}

export function importLanguage(
  code: string,
  body: File,
): Promise<ReplyOf<typeof contract.importLanguage>> {
  return api<typeof contract.importLanguage>("POST /admin/api/languages/:code/import", {
    params: { code },
    body,
  });
}
