import type { ReactNode } from "react";
import styles from "./spinner.module.css";

export function Spinner({ size = 22 }: { size?: number }): ReactNode {
  return <span className={styles.spinner} style={{ width: size, height: size }} aria-hidden />;
}
