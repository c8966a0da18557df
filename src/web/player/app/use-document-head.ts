import { useLingui } from "@lingui/react";
import { useEffect } from "react";
import { themeVariables } from "#shared/theme.ts";
import { useStatus } from "../session/use-status.ts";
import type { PageRoute } from "../ui/feature.tsx";
import { headText } from "./page-text.ts";

/** Keeps the head that the server sent in step with the page, the language and the brand. */
export function useDocumentHead(route: PageRoute, path: string): void {
  useLingui();
  const status = useStatus();
  const { colours } = status.info.brand;
  const { title, keywords, description, path: canonicalPath } = headText(status, path, route);

  useEffect(() => {
    document.title = title;
    setMeta('name="keywords"', keywords);
    setMeta('name="description"', description);
    setMeta('property="og:title"', title);
    setMeta('property="og:description"', description);
    const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]");
    if (canonical) canonical.href = new URL(canonicalPath, canonical.href).href;
  }, [title, keywords, description, canonicalPath]);

  useEffect(() => {
    for (const [variable, value] of Object.entries(themeVariables(colours))) {
      document.documentElement.style.setProperty(variable, value);
    }
  }, [colours]);
}

function setMeta(selector: string, content: string): void {
  document.querySelector(`meta[${selector}]`)?.setAttribute("content", content);
}
