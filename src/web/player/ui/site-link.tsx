import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { isSafeLink } from "#maths/safe-link";
import { admit, type PageAccess } from "../session/admission.ts";

interface SiteLinkProps extends ComponentProps<"a"> {
  href: string;
  /** Checked on the tap, so that a trial user is answered without leaving the page. */
  access?: PageAccess;
  replace?: boolean;
}

/** A link to one of our pages, or to another site in a new tab. An unsafe address goes nowhere. */
export function SiteLink({ href, access, replace, onClick, ...rest }: SiteLinkProps): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || rest.target;
    if (event.defaultPrevented || wantsNewTab || !href.startsWith("/m/")) return;
    event.preventDefault();
    if (!access || admit(access, href)) navigate(href, { replace });
  }

  const outside = href.startsWith("https:") && { target: "_blank", rel: "noopener noreferrer" };
  return <a href={isSafeLink(href) ? href : undefined} onClick={follow} {...outside} {...rest} />;
}
