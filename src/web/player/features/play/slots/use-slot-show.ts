import { useState } from "react";
import { type LineWin, type SlotOutcome, slotPayout, spinsOf } from "#maths/games/slots/play-slot";
import type { SlotMaths } from "#maths/games/slots/slot-maths";
import { pesos } from "#maths/money";
import { pause } from "../pause.ts";
import type { Round } from "../send-bet.ts";
import { playSound } from "../sound.ts";

/** What the machine shows at one moment. */
export interface SlotScene {
  stops: number[];
  /** How many reels have stopped, from the left. */
  stopped: number;
  wins: LineWin[];
  /** The round so far. Missing until a line has paid or the round is over. */
  paid?: { stake: bigint; payout: bigint };
  /** Number 0 announces them. */
  freeSpin?: { number: number; count: number };
}

interface SlotShow {
  scene: SlotScene;
  isResting: boolean;
  show(round: Round, bet: unknown, left: AbortSignal): Promise<void>;
}

const SHORTEST_ROUND = 2_500;
const TIMES = { run: 650, nextReel: 300, lines: 1_100, blank: 350, announcement: 2_000 };

export function useSlotShow(maths: SlotMaths): SlotShow {
  const reelCount = maths.reels.length;
  const [scene, setScene] = useState<SlotScene>({
    stops: restingStops(maths),
    stopped: reelCount,
    wins: [],
  });
  const [isResting, setResting] = useState(false);
  const change = (changes: Partial<SlotScene>): void => setScene((old) => ({ ...old, ...changes }));

  async function spinTo(stops: number[], left: AbortSignal): Promise<void> {
    change({ stops, stopped: 0, wins: [] });
    await pause(TIMES.run);
    for (let stopped = 1; stopped <= reelCount && !left.aborted; stopped += 1) {
      change({ stopped });
      playSound("stop");
      await pause(TIMES.nextReel);
    }
  }

  async function show(round: Round, _bet: unknown, left: AbortSignal): Promise<void> {
    const { stops } = round.outcome as SlotOutcome;
    const stake = pesos(round.stake);
    const count = stops.length - 1;
    let credits = 0;
    setResting(true);
    setTimeout(() => setResting(false), SHORTEST_ROUND);
    change({ paid: undefined });

    for (const [number, spin] of spinsOf(maths, stops).entries()) {
      await spinTo(stops[number] ?? [], left);
      if (left.aborted) return;
      credits += spin.credits;
      showWins(spin.wins, stake, slotPayout(maths, stake, credits));
      if (number < count) await leadIntoFreeSpin(number + 1, count, spin.credits > 0);
    }
    change({ freeSpin: undefined, paid: { stake, payout: pesos(round.payout) } });
  }

  function showWins(wins: LineWin[], stake: bigint, payout: bigint): void {
    if (wins.length === 0) return;
    change({ wins, paid: { stake, payout } });
    if (payout > stake) playSound("win");
  }

  async function leadIntoFreeSpin(number: number, count: number, hasLines: boolean): Promise<void> {
    await pause(hasLines || number === 1 ? TIMES.lines : TIMES.blank);
    if (number === 1) {
      change({ freeSpin: { number: 0, count } });
      await pause(TIMES.announcement);
    }
    change({ freeSpin: { number, count } });
  }

  return { scene, isResting, show };
}

/** Before the first spin each reel shows a different picture, so that nothing looks like a near win. */
function restingStops(maths: SlotMaths): number[] {
  return maths.reels.map((strip, reel) => strip.indexOf("12W34".charAt(reel), 1) - 1);
}
