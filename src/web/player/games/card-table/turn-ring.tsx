import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useNow } from "#player/ui/use-now.ts";
import { classNames } from "#shared/class-names.ts";
import styles from "./turn-ring.module.css";
import type { View } from "./use-table.ts";

const TICK = 250;
const HURRY_SECONDS = 5;

interface TurnRingProps {
  view: View;
  dueAt: string;
  /** Gives its place and size. */
  className: string | undefined;
}

export function TurnRing({ view, dueAt, className }: TurnRingProps): ReactNode {
  const { t } = useLingui();
  const now = useNow(TICK);
  const { turnSeconds } = view.table;
  const left = Math.min(
    Math.max((Date.parse(dueAt) - now - view.clockLead) / 1_000, 0),
    turnSeconds,
  );
  const seconds = Math.ceil(left);
  return (
    <span
      className={classNames(styles.ring, className)}
      data-hurry={left <= HURRY_SECONDS}
      role="timer"
      aria-label={t`${seconds} seconds left`}
    >
      <svg viewBox="0 0 40 40" aria-hidden>
        <circle
          cx={20}
          cy={20}
          r={18}
          pathLength={100}
          strokeDashoffset={100 - (100 * left) / turnSeconds}
        />
      </svg>
      {seconds}
    </span>
  );
}
