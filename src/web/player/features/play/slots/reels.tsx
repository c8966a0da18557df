import type { ReactNode } from "react";
import { type LineWin, windowAt } from "#maths/games/slots/play-slot";
import { paylinesOf, ROWS, type SlotMaths } from "#maths/games/slots/slot-maths";
import { classNames } from "#shared/class-names.ts";
import styles from "./slot.module.css";
import { SlotSymbol, useSymbolName } from "./slot-symbol.tsx";
import type { SlotScene } from "./use-slot-show.ts";

const LOOP_LENGTH = 12;

interface ReelsProps {
  gameId: string;
  maths: SlotMaths;
  scene: SlotScene;
}

export function Reels({ gameId, maths, scene }: ReelsProps): ReactNode {
  const nameOf = useSymbolName();
  const { stops, stopped, wins, paid } = scene;
  const isWin = paid !== undefined && paid.payout > paid.stake;
  const shown = windowAt(maths, stops).slice(0, stopped);
  const description = shown.map((reel) => Array.from(reel, nameOf).join(", ")).join("; ");

  function lookOf(reel: number, row: number): string | undefined {
    if (wins.length === 0) return undefined;
    if (!wins.some(({ rows }) => rows[reel] === row)) return styles.dimmed;
    return isWin ? styles.winning : undefined;
  }

  return (
    <div className={styles.reels} role="img" aria-label={description || "…"} data-testid="reels">
      {maths.reels.map((strip, reel) => {
        const isSpinning = reel >= stopped;
        const symbols = isSpinning ? loopOf(strip) : landingOf(strip, stops[reel] ?? 0);
        return (
          <div key={strip} className={styles.reel}>
            <div className={isSpinning ? styles.spinning : styles.landed}>
              {Array.from(symbols, (symbol, place) => (
                <div key={place} className={classNames(styles.cell, lookOf(reel, place - 1))}>
                  <SlotSymbol gameId={gameId} symbol={symbol} />
                </div>
              ))}
            </div>
          </div>
        );
      })}
      <WinningLines maths={maths} wins={wins} isWin={isWin} />
    </div>
  );
}

/** Ends as it begins, so that the loop has no seam. */
function loopOf(strip: string): string {
  return strip.slice(0, LOOP_LENGTH) + strip.slice(0, ROWS);
}

/** The window, with the one symbol above it for the bounce and the three that pass before it. */
function landingOf(strip: string, stop: number): string {
  const first = strip.length + stop - 1;
  return strip.repeat(3).slice(first, first + 1 + ROWS * 2);
}

function WinningLines({
  maths,
  wins,
  isWin,
}: {
  maths: SlotMaths;
  wins: LineWin[];
  isWin: boolean;
}): ReactNode {
  const paylines = paylinesOf(maths);
  return (
    <svg
      className={classNames(styles.lines, isWin && styles.glowing)}
      viewBox="0 0 5 3"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {wins.map(({ line }) => (
        <polyline key={line} points={pointsOf(paylines[line - 1] ?? [])} />
      ))}
    </svg>
  );
}

/** A payline through the centres of its cells, in a box of 5 by 3. */
export function pointsOf(rows: number[]): string {
  return rows.map((row, reel) => `${reel + 0.5},${row + 0.5}`).join(" ");
}
