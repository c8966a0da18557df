import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { percentOf, type TableMaths } from "#maths/tables/table-maths";
import { MOST_BETS_A_ROUND } from "#maths/tables/timetable";
import styles from "./table.module.css";

export type PaytableLine = [name: string, spot: string];

interface TableRulesProps {
  maths: TableMaths;
  paytable: PaytableLine[];
  oddsOf(spot: string): number;
  children: ReactNode;
}

export function TableRules({ maths, paytable, oddsOf, children }: TableRulesProps): ReactNode {
  const { t } = useLingui();
  const most = MOST_BETS_A_ROUND;
  const rows = paytable.map(([name, spot]) => [
    name,
    `${oddsOf(spot)}:1`,
    `${percentOf(maths.returnOf(spot)).toFixed(2)}%`,
  ]);
  return (
    <>
      {children}
      <Paytable headings={[t`Bet`, t`Pays`, t`Return`]} rows={rows} />
      <p>
        <Trans>
          Pick a chip, tap the felt, and confirm before the time runs out. The stake limits apply to
          all the chips that you confirm together, and you can confirm {most} times a round. Earlier
          results say nothing about the next.
        </Trans>
      </p>
      <SharedRoundRules />
    </>
  );
}

export function Paytable({ headings, rows }: { headings: string[]; rows: string[][] }): ReactNode {
  return (
    <table className={styles.paytable}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, pays, figure]) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{pays}</td>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SharedRoundRules(): ReactNode {
  return (
    <p>
      <Trans>
        This game is run by software, with no dealer or caller. Everyone in it gets the same result,
        which comes from a seed whose hash is shown under My bets before bets open, and from a
        public beacon that appears only after they close. An accepted bet cannot be taken back, and
        is paid even if you leave or lose your connection. A bet that could pass the maximum win is
        refused.
      </Trans>
    </p>
  );
}
