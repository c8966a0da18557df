import { type CSSProperties, memo, type ReactNode } from "react";
import { isWinning } from "#maths/games/slots/find-wins";
import { GOLD, paylinesOf, rowsOf, shownAt } from "#maths/games/slots/slot-maths";
import { classNames } from "#shared/class-names.ts";
import type { Machine } from "./machine.ts";
import styles from "./reels.module.css";
import type { SlotScene } from "./scene.ts";
import { SlotSymbol, useSymbolName } from "./slot-symbol.tsx";

/** The stylesheet moves a spinning reel by this many cells. */
const LOOP_LENGTH = 12;

interface ReelsProps {
  machine: Machine;
  scene: SlotScene;
}

type ReelProps = ReelsProps & { reel: number };

export function Reels({ machine, scene }: ReelsProps): ReactNode {
  const nameOf = useSymbolName(machine);
  const shown = scene.window.slice(0, scene.stopped);
  const description = shown.map((reel) => Array.from(reel, nameOf).join(", ")).join("; ");

  return (
    <div className={styles.reels} role="img" aria-label={description || "…"} data-testid="reels">
      {machine.maths.reels.map((strip, reel) => (
        <div key={strip} className={styles.reel} data-stopped={reel < scene.stopped}>
          <SpinningReel machine={machine} strip={strip} />
          {reel < scene.stopped && <StoppedReel machine={machine} scene={scene} reel={reel} />}
        </div>
      ))}
      <WinningLines machine={machine} scene={scene} />
    </div>
  );
}

function isAboveStake({ paid }: SlotScene): boolean {
  return paid !== undefined && paid.payout > paid.stake;
}

/** Ends as it begins, so that the loop has no seam. It is kept, hidden, so that a spin builds nothing. */
const SpinningReel = memo(({ machine, strip }: { machine: Machine; strip: string }): ReactNode => {
  const symbols = shownAt(strip, 0, LOOP_LENGTH) + shownAt(strip, 0, rowsOf(machine.maths));
  return (
    <div className={styles.spinning}>
      {Array.from(symbols, (symbol, place) => (
        <div key={place} className={styles.cell}>
          <SlotSymbol machine={machine} symbol={symbol} />
        </div>
      ))}
    </div>
  );
});

function StoppedReel({ machine, scene, reel }: ReelProps): ReactNode {
  const { window, gold, wins, cascade, isBursting } = scene;

  const isGold = (row: number): boolean => gold?.[reel]?.[row] === GOLD;

  function lookOf(symbol: string, row: number): string | undefined {
    if (wins.length === 0) return cascade?.falls[reel]?.[row] ? styles.falling : undefined;
    if (!isWinning(machine.maths, wins, { reel, row, symbol })) return styles.dimmed;
    if (isBursting) return isGold(row) ? styles.turning : styles.bursting;
    return isAboveStake(scene) ? styles.winning : undefined;
  }

  return (
    <div className={styles.landed}>
      {Array.from(window[reel] ?? "", (symbol, row) => (
        <div
          key={`${cascade?.number} ${row}`}
          className={classNames(styles.cell, isGold(row) && styles.gold, lookOf(symbol, row))}
          style={{ "--fall": cascade?.falls[reel]?.[row] } as CSSProperties}
        >
          <SlotSymbol machine={machine} symbol={symbol} />
        </div>
      ))}
    </div>
  );
}

function WinningLines({ machine: { maths }, scene }: ReelsProps): ReactNode {
  const paylines = paylinesOf(maths);
  if (paylines.length === 0) return null;
  return (
    <svg
      className={classNames(styles.lines, isAboveStake(scene) && styles.glowing)}
      viewBox={`0 0 ${maths.reels.length} 3`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {scene.wins.map(({ line = 0 }) => (
        <polyline key={line} points={pointsOf(paylines[line - 1] ?? [])} />
      ))}
    </svg>
  );
}

/** A payline through the centres of its cells, each of which is one unit square. */
export function pointsOf(rows: number[]): string {
  return rows.map((row, reel) => `${reel + 0.5},${row + 0.5}`).join(" ");
}
