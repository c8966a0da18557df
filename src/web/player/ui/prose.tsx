import type { MouseEvent, ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import styles from "./prose.module.css";

function followInApp(event: MouseEvent): void {
  const href = (event.target as Element).closest("a")?.getAttribute("href");
  if (!href?.startsWith("/m/")) return;
  event.preventDefault();
  navigate(href);
}

/** Operator content. Only for HTML that our server rendered from Markdown, which holds no raw HTML. */
export function Prose({ html = "" }: { html?: string }): ReactNode {
  return (
    <div
      className={styles.prose}
      onClickCapture={followInApp}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
