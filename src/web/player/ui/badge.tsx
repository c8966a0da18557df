import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import styles from "./badge.module.css";

const LARGEST_SHOWN = 99;

/** An unread count. Nothing at 0, and "99+" above 99. */
export function Badge({ count, className }: { count: number; className?: string }): ReactNode {
  if (count === 0) return null;
  return (
    <span className={classNames(styles.badge, className)} data-testid="badge">
      {count > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : count}
    </span>
  );
}

export function UnreadDot(): ReactNode {
  const { t } = useLingui();
  return <span className={styles.dot} role="img" aria-label={t`Unread`} />;
}
