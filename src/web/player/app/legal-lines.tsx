import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useStatus } from "../session/use-status.ts";
import { SiteLink } from "../ui/site-link.tsx";

/** The responsible-gaming line and the licence, for the foot of a page. */
export function LegalLines(): ReactNode {
  const { info, minimumAge } = useStatus();
  const { holder, regulator, number, url } = info.licence;
  const licence = (
    <Trans>
      {holder} is licensed by {regulator}. Licence no. {number}
    </Trans>
  );
  return (
    <>
      <p>
        <Trans>
          For players aged {minimumAge} and over. Play for fun, and stop when it is not.
        </Trans>
      </p>
      {number && <p>{url ? <SiteLink href={url}>{licence}</SiteLink> : licence}</p>}
    </>
  );
}
