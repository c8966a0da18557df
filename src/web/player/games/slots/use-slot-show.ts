import { useState } from "react";
import { type Drop, dropsOf, type SlotOutcome, slotPayout } from "#maths/games/slots/play-slot";
import type { SlotMaths } from "#maths/games/slots/slot-maths";
import { type Money, pesos } from "#maths/money";
import { pause } from "#shared/pause.ts";
import type { Round } from "../pending-bet.ts";
import { playSound } from "../sound.ts";
import { fallsAfter, restingScene, type SlotScene, turnsAnyWild } from "./scene.ts";

interface SlotShow {
  scene: SlotScene;
  isResting: boolean;
  show(round: Round, bet: unknown, left: AbortSignal): Promise<void>;
}

/** A round while it is being shown. */
interface Showing {
  stake: Money;
  credits: number;
  left: AbortSignal;
}

const SHORTEST_ROUND = 2_500;
const GOLD_CHIME = [988, 1319, 1976];
const TIMES = {
  run: 650,
  allReels: 1_500,
  wins: 1_100,
  blank: 350,
  burst: 280,
  fall: 480,
  announcement: 2_000,
};

export function useSlotShow(maths: SlotMaths): SlotShow {
  const reelCount = maths.reels.length;
  const [scene, setScene] = useState(() => restingScene(maths));
  const [isResting, setResting] = useState(false);
  const change = (changes: Partial<SlotScene>): void => setScene((old) => ({ ...old, ...changes }));

  async function spinTo({ window, gold }: Drop, { left }: Showing): Promise<void> {
    change({ window, gold, stopped: 0, wins: [], cascade: undefined });
    await pause(TIMES.run);
    for (let stopped = 1; stopped <= reelCount && !left.aborted; stopped += 1) {
      change({ stopped });
      playSound("stop");
      await pause(TIMES.allReels / reelCount);
    }
  }

  async function tumble(from: Drop, { window, gold }: Drop, number: number): Promise<void> {
    await pause(TIMES.wins);
    change({ isBursting: true });
    if (turnsAnyWild(maths, from)) playSound(GOLD_CHIME);
    await pause(TIMES.burst);
    const cascade = { number, falls: fallsAfter(maths, from) };
    change({ window, gold, wins: [], isBursting: false, cascade });
    await pause(TIMES.fall);
  }

  async function showSpin(drops: Drop[], showing: Showing): Promise<void> {
    for (const [number, drop] of drops.entries()) {
      const before = drops[number - 1];
      await (before ? tumble(before, drop, number) : spinTo(drop, showing));
      if (showing.left.aborted || drop.wins.length === 0) return;
      showing.credits += drop.credits;
      const { stake } = showing;
      const payout = slotPayout(maths, stake, showing.credits);
      change({ wins: drop.wins, paid: { stake, payout } });
      if (payout > stake) playSound("win");
    }
  }

  async function leadIntoFreeSpin(number: number, count: number, hasWins: boolean): Promise<void> {
    await pause(hasWins || number === 1 ? TIMES.wins : TIMES.blank);
    if (number === 1) {
      change({ freeSpin: { number: 0, count } });
      await pause(TIMES.announcement);
    }
    change({ freeSpin: { number, count } });
  }

  async function show(round: Round, _bet: unknown, left: AbortSignal): Promise<void> {
    const { stops, credits } = round.outcome as SlotOutcome;
    const [stake, payout] = [pesos(round.freeStake ?? round.stake), pesos(round.payout)];
    const showing = { stake, credits: 0, left };
    const count = stops.length - 1;
    setResting(true);
    setTimeout(() => setResting(false), SHORTEST_ROUND);
    change({ paid: undefined, jackpot: undefined });

    for (const [number, spinStops] of stops.entries()) {
      const creditsBefore = showing.credits;
      await showSpin(dropsOf(maths, spinStops, number > 0), showing);
      if (left.aborted) return;
      if (number < count)
        await leadIntoFreeSpin(number + 1, count, showing.credits > creditsBefore);
    }
    // Whatever the reels do not account for is the jackpot.
    const jackpot = payout - slotPayout(maths, stake, credits);
    if (jackpot > 0n) playSound("win");
    const paid = { stake: pesos(round.stake), payout };
    change({ freeSpin: undefined, paid, jackpot: jackpot || undefined, withheld: round.withheld });
  }

  return { scene, isResting, show };
}
