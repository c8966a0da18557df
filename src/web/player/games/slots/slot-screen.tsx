import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useMemo } from "react";
import type { Game } from "#contract/catalog";
import type { SlotId } from "#maths/games/slots/versions";
import { pesos, toDecimal } from "#maths/money";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { PayoutLine } from "../payout-line.tsx";
import { useBetting } from "../use-betting.ts";
import { useStake } from "../use-stake.ts";
import { Cabinet } from "./cabinet.tsx";
import { JackpotMeter } from "./jackpot.tsx";
import { machineOf } from "./machine.ts";
import type { SlotScene } from "./scene.ts";
import styles from "./slot.module.css";
import { SlotRules } from "./slot-rules.tsx";
import { useSlotShow } from "./use-slot-show.ts";

/** Below this, a small win is less than a centavo and reads as nothing. */
const READABLE_STAKE = pesos("1");

function openingStakeOf({ minBet, maxBet }: Game): string {
  if (pesos(minBet) >= READABLE_STAKE) return minBet;
  return pesos(maxBet) < READABLE_STAKE ? maxBet : toDecimal(READABLE_STAKE);
}

export function SlotScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const machine = useMemo(() => machineOf(game.gameId as SlotId), [game.gameId]);
  const { gameId, maths, theme, gameReturn } = machine;
  const stake = useStake(game, openingStakeOf(game));
  const { scene, isResting, show } = useSlotShow(maths);
  const betting = useBetting(gameId, show);

  const isPlaying = betting.phase !== "ready";
  const isWaiting = betting.phase === "sending" || betting.phase === "checking";
  const shown: SlotScene = isWaiting ? { window: scene.window, stopped: 0, wins: [] } : scene;
  const hints = {
    classic: t`Each Wild multiplies a win`,
    lines: t`Three Free symbols start free spins`,
    ways: t`Symbols pay in any row, from the left`,
    cascade: t`Wins in a row raise the multiplier`,
    golden: t`Gold symbols that win turn Wild`,
  };
  const prompt = isPlaying ? t`Spinning…` : hints[maths.mechanic];

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={theme.palette}
      gameReturn={gameReturn}
      rules={<SlotRules machine={machine} stake={stake.amount ?? pesos(game.minBet)} />}
      result={shown.paid ? <PayoutLine {...shown.paid} /> : prompt}
      controls={
        <BetControls
          betting={betting}
          stake={stake}
          bet={{}}
          action={t`Spin`}
          isResting={isResting}
        />
      }
    >
      <div className={styles.marquee}>
        <img src={`/art/marquees/${gameId}.webp`} alt="" />
      </div>
      {maths.jackpot && <JackpotMeter isPlaying={isPlaying} hasWon={scene.jackpot !== undefined} />}
      <Cabinet machine={machine} scene={shown} />
    </GameFrame>
  );
}
