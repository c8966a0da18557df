import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useStatus } from "../session/use-status.ts";
import type { PageRoute } from "../ui/feature.tsx";
import { LegalLines } from "./legal-lines.tsx";
import { ownText } from "./page-text.ts";
import styles from "./shell.module.css";

/** The operator's words about a page that the server renders, at its foot. */
export function SeoText({ route, path }: { route: PageRoute; path: string }): ReactNode {
  const { info, mode } = useStatus();
  const text = route.prefetch && ownText(info.paths, path, route);
  if (!text) return null;
  return (
    <footer className={styles.seoText}>
      <h2>{text.title}</h2>
      <p>
        {text.description}{" "}
        {mode === "demo" && <Trans>This is a demo. Credits have no cash value.</Trans>}
      </p>
      <LegalLines />
    </footer>
  );
}
