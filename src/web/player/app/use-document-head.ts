import { useLingui } from "@lingui/react";
import { useEffect } from "react";
import { themeVariables } from "#shared/theme.ts";
import { useStatus } from "../session/use-status.ts";
import type { PageRoute } from "../ui/feature.tsx";

/** Keeps the head that the server sent in step with the page and the brand. */
export function useDocumentHead(route: PageRoute): void {
  const { name, colours } = useStatus().info.brand;
  const title = `${useLingui()._(route.title)} · ${name}`;

  useEffect(() => {
    document.title = title;
  }, [title]);

  useEffect(() => {
    for (const [variable, value] of Object.entries(themeVariables(colours))) {
      document.documentElement.style.setProperty(variable, value);
    }
  }, [colours]);
}
