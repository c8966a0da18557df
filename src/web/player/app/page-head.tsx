import { msg } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { brandPictureUrl } from "#maths/brand-pictures";
import { i18n } from "#shared/i18n.ts";
import { themeCss } from "#shared/theme.ts";
import type { Status } from "../session/use-status.ts";
import type { PageRoute } from "../ui/feature.tsx";
import { headText } from "./page-text.ts";

interface PageHeadProps {
  route?: PageRoute;
  path: string;
  siteUrl: string;
  status: Status;
}

/** The part of the document's head that depends on the page and the site. Rendered on the server. */
export function PageHead({ route, path, siteUrl, status }: PageHeadProps): ReactNode {
  const { brand } = status.info;
  const { name, colours } = brand;
  const text = headText(status, path, route);
  const isDemo = status.mode === "demo";
  const warning = isDemo ? `${i18n._(msg`This is a demo. Credits have no cash value.`)} ` : "";
  // There is no og:url: Facebook would open it instead of the shared link, and lose its invitation code.
  return (
    <>
      <title>{text.title}</title>
      <meta name="description" content={text.description} />
      <meta name="keywords" content={text.keywords} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={name} />
      <meta property="og:title" content={text.title} />
      <meta property="og:description" content={warning + text.description} />
      <meta property="og:image" content={siteUrl + brandPictureUrl(brand, "share.jpg")} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="apple-mobile-web-app-title" content={name} />
      <meta name="theme-color" content={colours.background} />
      {isDemo && <meta name="robots" content="noindex" />}
      <link rel="icon" href={brandPictureUrl(brand, "favicon.png")} />
      <link rel="apple-touch-icon" href={brandPictureUrl(brand, "apple-touch-icon.png")} />
      <link rel="canonical" href={siteUrl + text.path} />
      <style>{themeCss(colours)}</style>
    </>
  );
}
