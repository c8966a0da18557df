import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useMemo } from "react";
import type { Game } from "#contract/catalog";
import { showPercent, slotReturn } from "#maths/games/slots/slot-return";
import { currentMaths, type SlotId } from "#maths/games/slots/versions";
import { pesos } from "#maths/money";
import { classNames } from "#shared/class-names.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { PayoutLine } from "../payout-line.tsx";
import { useBetting } from "../use-betting.ts";
import { useStake } from "../use-stake.ts";
import { slotPalettes } from "./palettes.ts";
import { Reels } from "./reels.tsx";
import styles from "./slot.module.css";
import { SlotRules } from "./slot-rules.tsx";
import { type SlotScene, useSlotShow } from "./use-slot-show.ts";

export function SlotScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const gameId = game.gameId as SlotId;
  const { maths } = currentMaths(gameId);
  const gameReturn = useMemo(() => showPercent(slotReturn(maths)), [maths]);
  const stake = useStake(game);
  const { scene, isResting, show } = useSlotShow(maths);
  const betting = useBetting(gameId, show);

  const isWaiting = betting.phase === "sending" || betting.phase === "checking";
  const shown: SlotScene = isWaiting ? { stops: scene.stops, stopped: 0, wins: [] } : scene;
  const prompt = betting.phase === "ready" ? t`Three Free symbols start free spins` : t`Spinning…`;
  const { lineCount, freeSpinMultiplier: multiplier } = maths;
  const { number = 0, count = 0 } = shown.freeSpin ?? {};

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={slotPalettes[gameId]}
      gameReturn={gameReturn}
      rules={<SlotRules gameId={gameId} maths={maths} stake={stake.amount ?? pesos(game.minBet)} />}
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
      <div className={classNames(styles.cabinet, count > 0 && styles.inFreeSpins)}>
        <Reels gameId={gameId} maths={maths} scene={shown} />
        <p className={styles.plate}>
          {number > 0
            ? t`Free spin ${number} of ${count} · wins ×${multiplier}`
            : t`${lineCount} lines · return ${gameReturn}`}
        </p>
        {count > 0 && number === 0 && (
          <p className={styles.announcement} role="status">
            <Trans>
              <strong>{count} free spins</strong> Wins pay ×{multiplier}
            </Trans>
          </p>
        )}
      </div>
    </GameFrame>
  );
}
