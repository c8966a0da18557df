import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { showPercent } from "#maths/games/fraction";
import {
  JACKPOT_BASE,
  JACKPOT_SHARE,
  JACKPOT_TICKETS,
  jackpotReturn,
} from "#maths/games/slots/jackpot";
import { CENTAVO, type Money } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import styles from "./slot.module.css";
import { useFollowedJackpot, useShownJackpot } from "./use-jackpot.ts";

export function JackpotMeter({
  isPlaying,
  hasWon,
}: Record<"isPlaying" | "hasWon", boolean>): ReactNode {
  const { money } = useFormat();
  const jackpot = useFollowedJackpot(isPlaying, hasWon);
  return (
    <p className={styles.meter}>
      <Trans>Jackpot</Trans>
      <strong data-testid="jackpot">{jackpot ? money(jackpot.amount) : "…"}</strong>
    </p>
  );
}

export function JackpotRules({ stake }: { stake: Money }): ReactNode {
  const { t, i18n } = useLingui();
  const { money, date } = useFormat();
  const { lastWin, withholding } = useShownJackpot() ?? {};
  const [share, part] = [showPercent(JACKPOT_SHARE), showPercent(jackpotReturn)];
  const [base, staked] = [money(JACKPOT_BASE), money(stake)];
  const odds = i18n.number(Math.round(JACKPOT_TICKETS / Number(stake / CENTAVO)));
  const [won, day] = lastWin ? [money(lastWin.amount), date(lastWin.wonAt)] : [];
  return (
    <>
      <h3>{t`The jackpot`}</h3>
      <p>
        <Trans>
          All jackpot slots share it. It starts at {base}, and {share} of every stake on them is
          added. Any paid spin can win all of it, whatever the reels show. The chance grows with the
          stake: at {staked} it is about 1 in {odds}. The jackpot is {part} of your stakes over very
          many rounds, and is counted in the return above. Trial play has a jackpot of its own, in
          trial credits.
        </Trans>
      </p>
      {withholding && <TaxRule {...withholding} />}
      {lastWin && <p>{t`It was last won on ${day}, at ${won}.`}</p>}
    </>
  );
}

function TaxRule({ percent, above }: { percent: number; above: string }): ReactNode {
  const { t } = useLingui();
  const threshold = useFormat().money(above);
  return (
    <p>
      {Number(above) > 0
        ? t`If a jackpot is above ${threshold}, we withhold ${percent}% of all of it as tax.`
        : t`We withhold ${percent}% of a jackpot as tax.`}{" "}
      {t`The return above is before tax. Bonus money and trial credits are not taxed.`}
    </p>
  );
}
