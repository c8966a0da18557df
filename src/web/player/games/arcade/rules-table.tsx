import type { ReactNode } from "react";
import styles from "./arcade.module.css";

/** A table for a rules page. Each row begins with its own heading. */
export function RulesTable({ head, rows }: { head: string[]; rows: string[][] }): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {head.map((title, column) => (
              <td key={title}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
