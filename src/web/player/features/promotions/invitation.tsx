import { Trans, useLingui } from "@lingui/react/macro";
import { Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { copyText } from "#shared/copy-text.ts";
import styles from "./promotions.module.css";
import type { Referrals } from "./use-rewards.ts";

export function Invitation({
  referrals: { code, url, qr, rules },
}: {
  referrals: Referrals;
}): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [reward, deposits, validBets] = [rules.reward, rules.deposits, rules.validBets].map(
    (amount) => money(String(amount)),
  );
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
      <p>
        <Trans>
          You get <strong className="accent">{reward}</strong> for each friend who registers with
          your link, deposits {deposits} and makes {validBets} in valid bets. Invite adults only.
        </Trans>
      </p>
      <svg
        className={styles.qr}
        viewBox={`0 0 ${qr.length} ${qr.length}`}
        role="img"
        aria-label={t`QR code of your link`}
      >
        <path d={squares.join("")} shapeRendering="crispEdges" />
      </svg>
      <Facts>
        <Fact label={t`Your code`}>
          <span translate="no">{code}</span>
          <CopyButton text={code} label={t`Copy your code`} />
        </Fact>
        <Fact label={t`Your link`}>
          <span translate="no" className={styles.link}>
            {url}
          </span>
          <CopyButton text={url} label={t`Copy your link`} />
        </Fact>
      </Facts>
      <Button wide onClick={share}>
        <Share2 size={18} />
        <Trans>Share my link</Trans>
      </Button>
    </>
  );
}
