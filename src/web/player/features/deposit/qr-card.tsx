import { Trans, useLingui } from "@lingui/react/macro";
import { Download } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { useFormat } from "#player/session/use-format.ts";
import { Card } from "#player/ui/layout.tsx";
import styles from "./deposit.module.css";

const PIXELS_A_SQUARE = 10;
/** The blank margin that scanners need, in squares. */
const QUIET_ZONE = 4;

/** A PNG, because that is what a bank's app takes from the gallery. */
function drawCode(text: string): string {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const canvas = document.createElement("canvas");
  canvas.width = size * PIXELS_A_SQUARE;
  canvas.height = canvas.width;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(PIXELS_A_SQUARE, PIXELS_A_SQUARE);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL("image/png");
}

/** The player is on the phone that shows the code, so they cannot point its camera at it. */
export function QrCard({ code, amount }: { code: string; amount: string }): ReactNode {
  const { t } = useLingui();
  const shown = useFormat().money(amount);
  const picture = useMemo(() => drawCode(code), [code]);
  return (
    <Card featured title={t`Pay ${shown} with this code`}>
      <img className={styles.code} src={picture} alt={t`The QR code to pay`} />
      <a className={styles.save} href={picture} download="payment-qr.png">
        <Download size={18} />
        <Trans>Save the QR code</Trans>
      </a>
      <ol className={styles.howToPay}>
        <li>{t`Save the code, or take a screenshot.`}</li>
        <li>{t`In your bank or e-wallet app, tap Scan QR, then upload the picture.`}</li>
        <li>{t`Check the amount and pay. The code works once, and only for a few minutes.`}</li>
      </ol>
      <p className="muted">{t`This page updates by itself once you have paid.`}</p>
    </Card>
  );
}
