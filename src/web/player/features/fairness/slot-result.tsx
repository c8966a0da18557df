import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Floats } from "#maths/fairness";
import { drawSlot, windowAt } from "#maths/games/slots/play-slot";
import { type SlotMaths, SYMBOLS } from "#maths/games/slots/slot-maths";
import styles from "./fairness.module.css";

export function SlotResult({
  gameId,
  maths,
  floats,
}: {
  gameId: string;
  maths: SlotMaths;
  floats: Floats;
}): ReactNode {
  const { stops, credits } = drawSlot(maths, floats);
  const [paidStops = [], ...freeStops] = stops;
  const cells = [...windowAt(maths, paidStops).join("")].map((symbol, place) => ({
    symbol,
    place,
  }));
  const multiple = credits / maths.lineCount;
  const freeSpins = freeStops.length;
  const positions = paidStops.join(", ");
  return (
    <>
      <div className={styles.window}>
        {cells.map(({ symbol, place }) => (
          <span
            key={place}
            style={{
              backgroundImage: `url(/art/symbols/${gameId}.webp)`,
              backgroundPositionX: `${(SYMBOLS.indexOf(symbol) * 100) / (SYMBOLS.length - 1)}%`,
            }}
          />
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
    </>
  );
}
