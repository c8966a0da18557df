import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { ShotOutcome } from "#maths/games/fishing";
import styles from "./fairness.module.css";

export function ShotResult({ roll, catchesUpTo }: ShotOutcome): ReactNode {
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
