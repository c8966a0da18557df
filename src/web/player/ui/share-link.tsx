import { Trans, useLingui } from "@lingui/react/macro";
import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { copyText } from "#shared/copy-text.ts";
import { Button } from "./button.tsx";
import { CopyButton } from "./copy-button.tsx";
import { Fact, Facts } from "./layout.tsx";
import styles from "./share-link.module.css";
import { toast } from "./toast-store.ts";

/** An invitation, to scan, copy or share. */
export function ShareLink({
  code,
  url,
  qr,
}: {
  code?: string;
  url: string;
  qr: string[];
}): ReactNode {
  const { t } = useLingui();
  const squares = qr.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );

  async function share(): Promise<void> {
    // Closing the phone's share sheet rejects, and is no failure.
    if (navigator.share) await navigator.share({ url }).catch(() => undefined);
    else if (await copyText(url)) toast.success(t`Link copied`, toast.SHORT);
  }

  return (
    <>
      <svg
        className={styles.qr}
        viewBox={`0 0 ${qr.length} ${qr.length}`}
        role="img"
        aria-label={t`QR code of the link`}
      >
        <path d={squares.join("")} shapeRendering="crispEdges" />
      </svg>
      <Facts>
        {code && (
          <Fact label={t`Your code`}>
            <span translate="no">{code}</span>
            <CopyButton text={code} label={t`Copy your code`} />
          </Fact>
        )}
        <Fact label={t`Link`}>
          <span translate="no" className={styles.link}>
            {url}
          </span>
          <CopyButton text={url} label={t`Copy the link`} />
        </Fact>
      </Facts>
      <Button wide onClick={share}>
        <Share2 size={18} />
        <Trans>Share the link</Trans>
      </Button>
    </>
  );
}
