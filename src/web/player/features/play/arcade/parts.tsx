import type { ReactNode } from "react";
import { pesos } from "#maths/money";
import { PayoutLine } from "../payout-line.tsx";
import styles from "./arcade.module.css";
import type { Paid } from "./use-shown-round.ts";

/** What the last round paid, or else what to do next. */
export function ResultLine({
  paid,
  prompt,
}: {
  paid: Paid | undefined;
  prompt: string;
}): ReactNode {
  return paid ? <PayoutLine stake={pesos(paid.stake)} payout={pesos(paid.payout)} /> : prompt;
}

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

/** The list with an item added, or without it if it was there. */
export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
