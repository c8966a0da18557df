import type { ReactNode } from "react";
import styles from "./arcade.module.css";

export function Figures({ figures }: { figures: [label: string, value: string][] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
