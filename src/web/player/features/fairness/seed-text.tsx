import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { CopyButton } from "#player/ui/copy-button.tsx";
import styles from "./fairness.module.css";

export function SeedText({ label, text }: { label: string; text: string }): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.seed}>
      <div>
        <span className={styles.note}>{label}</span>
        <code>{text}</code>
      </div>
      <CopyButton text={text} label={t`Copy: ${label}`} />
    </div>
  );
}
