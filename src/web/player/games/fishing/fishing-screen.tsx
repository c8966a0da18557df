import { useLingui } from "@lingui/react/macro";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Game } from "#contract/catalog";
import { currentFishing, type FishingId, type FishKind } from "#maths/games/fishing/fishing";
import { type Money, pesos } from "#maths/money";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { PayoutLine } from "../payout-line.tsx";
import type { Betting } from "../use-betting.ts";
import { useStake } from "../use-stake.ts";
import { fishNames } from "./fish-names.ts";
import styles from "./fishing.module.css";
import { FishingRules } from "./fishing-rules.tsx";
import { Sea } from "./sea.ts";
import { speciesOf } from "./shoal.ts";
import { ShotLog } from "./shot-log.tsx";
import { isUnanswered, type Shot, useShots } from "./use-shots.ts";
import { waterPalettes } from "./waters.ts";

/** The stakes from which the cannon has two barrels, and three. */
const LEVELS = [pesos("1"), pesos("10")];
const AIM_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function FishingScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const gameId = game.gameId as FishingId;
  const { maths } = currentFishing(gameId);
  const gameReturn = `${maths.returnPercent}%`;
  const stake = useStake(game);
  const { shots, shoot, ...figures } = useShots(gameId);
  const frame = useRef<HTMLDivElement>(null);
  const [sea, setSea] = useState<Sea>();
  const [sighted, setSighted] = useState<FishKind>();
  const shownStake = stake.amount ?? pesos(game.minBet);

  useEffect(() => {
    const opened = frame.current ? new Sea(frame.current, gameId, speciesOf(maths)) : undefined;
    setSea(opened);
    return () => opened?.stop();
  }, [gameId]);

  useEffect(() => {
    sea?.setLevel(LEVELS.filter((from) => shownStake >= from).length);
  }, [sea, shownStake]);

  function place(amount: Money | undefined): void {
    if (amount) shoot(amount, () => sea?.fire());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = AIM_KEYS[event.key];
    if (step) setSighted(sea?.aimAlong(step));
    // A held key would be autoplay.
    else if (event.key === "Enter" && !event.repeat) place(stake.amount);
  }

  // The controls never lock, because a shot does not wait for the one before it.
  const betting: Betting = { ...figures, phase: "ready", place };
  const isChecking = shots.some(({ status }) => status === "checking");
  return (
    <GameFrame
      game={game}
      betting={isChecking ? { ...betting, phase: "checking" } : betting}
      palette={waterPalettes[gameId]}
      gameReturn={gameReturn}
      rules={<FishingRules gameId={gameId} maths={maths} stake={shownStake} />}
      result={<LastResult shots={shots} />}
      controls={<BetControls betting={betting} stake={stake} bet={{}} action={t`Fire`} />}
    >
      <div className={styles.sea}>
        {/* While the sea rests, taps fall on this picture, and must not keep it resting. */}
        <img src={`/art/fishing/${gameId}-water.webp`} alt="" data-rapid />
        <div ref={frame} className={styles.sprites} aria-hidden translate="no" />
        <div
          className={styles.target}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
          tabIndex={0}
          aria-label={t`The sea. Arrow keys aim, and Enter fires.`}
          data-testid="sea"
          data-commits
          data-rapid
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            sea?.aimAt(event);
            if (event.button === 0) place(stake.amount);
          }}
        />
        <p
          className={styles.notice}
        >{t`Aim does not change the return: ${gameReturn} on every fish`}</p>
        <p className="visually-hidden" aria-live="polite">
          {sighted && t(fishNames[sighted])}
        </p>
        <ShotLog shots={shots} />
      </div>
    </GameFrame>
  );
}

function LastResult({ shots }: { shots: Shot[] }): ReactNode {
  const { t } = useLingui();
  const last = shots.find((shot) => !isUnanswered(shot));
  if (!last) return shots.length > 0 ? t`Firing…` : t`Tap a fish to fire`;
  if (last.payout === undefined) return t`Not placed. You were not charged.`;
  return <PayoutLine key={last.id} stake={pesos(last.stake)} payout={pesos(last.payout)} />;
}
