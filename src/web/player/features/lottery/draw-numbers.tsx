import { useLingui } from "@lingui/react/macro";
import type { CSSProperties, ReactNode } from "react";
import type { Draw } from "#contract/lottery";
import { lotteries } from "#maths/lottery/lotteries";
import { classNames } from "#shared/class-names.ts";
import styles from "./lottery.module.css";

/** A draw's main number as balls, which drop in one by one, or why there is none yet. */
export function Balls({ draw, large }: { draw: Draw | null; large?: boolean }): ReactNode {
  const { t } = useLingui();
  if (!draw?.numbers) {
    const notes: Partial<Record<Draw["state"], string>> = {
      open: t`Drawing…`,
      waiting: t`Awaiting the official result`,
    };
    const note = draw ? (notes[draw.state] ?? t`Cancelled and refunded`) : t`No draw yet`;
    return <span className={classNames(styles.noBalls, large && styles.large)}>{note}</span>;
  }

  const [main = "", second = ""] = draw.numbers;
  const bottom = draw.kind === "thai" ? second : "";
  return (
    <span
      key={draw.issue + main}
      role="img"
      aria-label={`${main} ${bottom}`.trim()}
      className={classNames(styles.balls, large && styles.large)}
    >
      {[...main, ...bottom].map((digit, place) => (
        <b
          key={String(place)}
          className={place >= main.length ? styles.bottomBall : undefined}
          style={{ "--place": place } as CSSProperties}
        >
          {digit}
        </b>
      ))}
    </span>
  );
}

/** All 27 numbers of a Vietnam-style draw, by prize. The other draws fit on their balls. */
export function PrizeTable({ draw: { kind, numbers } }: { draw: Draw }): ReactNode {
  const { t } = useLingui();
  if (kind !== "vietnam" || !numbers) return null;
  const rest = [...numbers];
  return (
    <dl className={styles.prizes}>
      {lotteries[kind].prizes.map(([count], prize) => (
        <div key={String(prize)}>
          <dt>{prize === 0 ? t`Special` : t`Prize ${prize}`}</dt>
          <dd>
            {rest.splice(0, count).map((number, place) => (
              <span key={String(place)}>
                {number.slice(0, -2)}
                <b>{number.slice(-2)}</b>
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
