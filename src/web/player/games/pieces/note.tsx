import type { ReactNode } from "react";
import styles from "./outcomes.module.css";

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.note}>{children}</span>;
}
