import type { ReactNode } from "react";
import { themeCss } from "#shared/theme.ts";
import type { Status } from "../session/use-status.ts";

/** The part of the document's head that depends on the page and the site. Rendered on the server. */
export function PageHead({
  path,
  siteUrl,
  status,
}: {
  path: string;
  siteUrl: string;
  status: Status;
}): ReactNode {
  const { name, colours } = status.info.brand;
  return (
    <>
      <title>{name}</title>
      <meta name="theme-color" content={colours.background} />
      {status.mode === "demo" && <meta name="robots" content="noindex" />}
      <link rel="canonical" href={siteUrl + path} />
      <style>{themeCss(colours)}</style>
    </>
  );
}
