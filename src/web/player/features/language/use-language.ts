import type { Messages } from "@lingui/core";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { InstalledLanguage, readStrings } from "#contract/languages";
import { useChosenLanguage } from "#player/session/chosen-language.ts";
import { useStatus } from "#player/session/use-status.ts";
import { api } from "#shared/api.ts";
import { i18n } from "#shared/i18n.ts";

export function useLanguages(): InstalledLanguage[] {
  return useStatus().info.languages;
}

/** The stored language if it is published, else English. */
export function useLanguage(): Pick<InstalledLanguage, "code" | "version"> {
  const chosen = useChosenLanguage();
  const languages = useLanguages();
  const find = (wanted?: string) => languages.find(({ code }) => code === wanted);
  return find(chosen) ?? find("en") ?? { code: "en", version: 0 };
}

/** Keeps the page's strings in step with the language, and with the operator's edits to it. */
export function LanguageLoader(): null {
  const { code, version } = useLanguage();
  const { data } = useQuery({
    queryKey: ["site", "strings", code, version],
    queryFn: () =>
      version === 0
        ? { messages: {} }
        : api<typeof readStrings>("GET /wps/system/strings", { query: { language: code } }),
    staleTime: Number.POSITIVE_INFINITY,
  });

  useEffect(() => {
    const isBuiltInEnglish = version === 0 && code === i18n.locale;
    if (!data) return;
    if (!isBuiltInEnglish)
      i18n.loadAndActivate({ locale: code, messages: data.messages as Messages });
    // This also shows the page, which index.html hides from those who chose another language.
    document.documentElement.lang = code;
  }, [code, version, data]);
  return null;
}
