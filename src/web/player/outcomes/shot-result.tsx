import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { ShotOutcome } from "#maths/games/fishing";
import type { OutcomeProps } from "./drawings.ts";
import styles from "./outcomes.module.css";

export function ShotResult({ outcome }: OutcomeProps<ShotOutcome>): ReactNode {
  const { roll, catchesUpTo } = outcome;
  return (
    <>
      <strong>{roll}</strong>
      <span className={styles.note}>
        {catchesUpTo > 0 ? (
          <Trans>This roll catches any fish that pays ×{catchesUpTo} or less.</Trans>
        ) : (
          <Trans>This roll catches no fish.</Trans>
        )}
      </span>
    </>
  );
}
