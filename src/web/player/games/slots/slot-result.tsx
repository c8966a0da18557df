import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { type SlotOutcome, windowAt } from "#maths/games/slots/play-slot";
import {
  creditsPerStakeOf,
  rowsOf,
  type SlotMaths,
  symbolsOf,
} from "#maths/games/slots/slot-maths";
import { type SlotId, slotVersions } from "#maths/games/slots/versions";
import { symbolCell } from "#shared/sheet-cell.ts";
import type { OutcomeProps } from "../game-view.ts";
import styles from "../pieces/outcomes.module.css";

export function SlotResult(props: OutcomeProps<SlotOutcome>): ReactNode {
  const { gameId, mathsVersion, outcome } = props;
  const maths = slotVersions[gameId as SlotId][mathsVersion - 1] as SlotMaths;
  const { stops, credits, jackpotTicket } = outcome;
  const [paidStops = [], ...freeStops] = stops;
  const cells = [...windowAt(maths, paidStops).join("")].map((symbol, place) => ({
    symbol,
    place,
  }));
  const multiple = Number((credits / creditsPerStakeOf(maths)).toFixed(4));
  const symbols = symbolsOf(maths);
  const freeSpins = freeStops.length;
  const positions = paidStops.join(", ");
  return (
    <>
      <div className={styles.window} style={{ gridTemplateRows: `repeat(${rowsOf(maths)}, 48px)` }}>
        {cells.map(({ symbol, place }) => (
          <span key={place} style={symbolCell(gameId, symbols, symbol)} />
        ))}
      </div>
      <strong>
        <Trans>{multiple}× the stake</Trans>
      </strong>
      <span className={styles.note}>
        <Trans>
          Reel stops: {positions}. Free spins: {freeSpins}.
        </Trans>
      </span>
      {jackpotTicket !== undefined && (
        <span className={styles.note}>
          <Trans>
            Jackpot ticket: {jackpotTicket}. It wins if it is below the stake in centavos.
          </Trans>
        </span>
      )}
    </>
  );
}
