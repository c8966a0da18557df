import { Trans, useLingui } from "@lingui/react/macro";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import {
  DICE_RETURN,
  DICE_TARGETS,
  type DiceBet,
  diceChance,
  diceWinAmount,
} from "#maths/games/dice/dice";
import { showPercent } from "#maths/games/fraction";
import { type Money, pesos, showAmount, ZERO } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Chips } from "#player/ui/tabs.tsx";
import { classNames } from "#shared/class-names.ts";
import { pause } from "#shared/pause.ts";
import { Figures } from "../arcade/figures.tsx";
import { ResultLine } from "../arcade/result-line.tsx";
import { isWin } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { pendingBetOf, type Round } from "../pending-bet.ts";
import { playSound } from "../sound.ts";
import { useBetting } from "../use-betting.ts";
import { useCountUp } from "../use-count-up.ts";
import { useStake } from "../use-stake.ts";
import styles from "./dice.module.css";

const ROLL_TIME = 600;
const ROLLS_KEPT = 5;

export function DiceScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const [bet, setBet] = useState(() => (pendingBetOf(game.gameId)?.bet ?? { over: 50 }) as DiceBet);
  const [roll, setRoll] = useState<number>();
  const [rounds, setRounds] = useState<Round[]>([]);

  const betting = useBetting(game.gameId, async (round) => {
    setRoll(round.outcome as number);
    await pause(ROLL_TIME);
    setRounds((earlier) => [round, ...earlier].slice(0, ROLLS_KEPT));
    playSound(isWin(round) ? "win" : "stop");
  });

  const isRolling = betting.phase !== "ready";
  const last = isRolling ? undefined : rounds[0];
  const prompt = isRolling ? t`Rolling…` : t`Set your target and roll`;

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#5cb8ff", "#1a35a0", "#070a2b"]}
      gameReturn={showPercent(DICE_RETURN)}
      rules={<DiceRules />}
      result={<ResultLine paid={last} prompt={prompt} />}
      controls={<BetControls betting={betting} stake={stake} bet={bet} action={t`Roll`} />}
    >
      <RecentRolls rounds={rounds} />
      <Die roll={roll} isRolling={isRolling} hasWon={isWin(last)} />
      <fieldset className={styles.panel} disabled={isRolling}>
        <Target bet={bet} roll={roll} onChange={setBet} />
        <Odds bet={bet} stake={stake.amount ?? ZERO} />
      </fieldset>
    </GameFrame>
  );
}

function RecentRolls({ rounds }: { rounds: Round[] }): ReactNode {
  const { t } = useLingui();
  return (
    <ol className={styles.recent} aria-label={t`Recent rolls, newest first`}>
      {rounds.map((round) => (
        <li key={round.roundId} className={classNames(isWin(round) && styles.won)}>
          {(round.outcome as number).toFixed(2)}
          <span className="visually-hidden">{isWin(round) ? t`won` : t`lost`}</span>
        </li>
      ))}
    </ol>
  );
}

function Die({
  roll,
  isRolling,
  hasWon,
}: {
  roll?: number;
  isRolling: boolean;
  hasWon: boolean;
}): ReactNode {
  const hundredths = useCountUp(BigInt(Math.round((roll ?? 0) * 100)), ROLL_TIME - 50);
  return (
    <div className={styles.stage}>
      <div className={classNames(styles.die, isRolling && styles.rolling, hasWon && styles.lit)}>
        <span data-testid="roll">
          {roll === undefined ? "?" : (Number(hundredths) / 100).toFixed(2)}
        </span>
      </div>
    </div>
  );
}

function Target({
  bet,
  roll,
  onChange,
}: {
  bet: DiceBet;
  roll?: number;
  onChange(bet: DiceBet): void;
}): ReactNode {
  const { t } = useLingui();
  const [side, target] =
    "over" in bet ? (["over", bet.over] as const) : (["under", bet.under] as const);
  const choose = (newSide: string, value: number): void =>
    onChange(newSide === "over" ? { over: value } : { under: value });
  const withinLimits = (value: number): number =>
    Math.min(Math.max(value, DICE_TARGETS.lowest), DICE_TARGETS.highest);

  return (
    <>
      <Chips
        label={t`Winning side`}
        className={styles.sides}
        options={[
          { value: "under", label: t`Under ${target}` },
          { value: "over", label: t`Over ${target}` },
        ]}
        value={side}
        onChange={(newSide) => choose(newSide, target)}
      />
      <div
        className={classNames(styles.slider, styles[side])}
        style={{ "--target": `${target}%` } as CSSProperties}
      >
        <div className={styles.track}>
          {roll !== undefined && <i className={styles.marker} style={{ left: `${roll}%` }} />}
        </div>
        <input
          type="range"
          aria-label={t`Target`}
          min={0}
          max={100}
          value={target}
          onChange={(event) => choose(side, withinLimits(event.target.valueAsNumber))}
        />
      </div>
    </>
  );
}

function Odds({ bet, stake }: { bet: DiceBet; stake: Money }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <Figures
      figures={[
        [t`Chance`, `${diceChance(bet)}%`],
        [t`Multiplier`, `${showAmount(diceWinAmount(pesos("1"), bet))}×`],
        [t`A win pays`, money(diceWinAmount(stake, bet))],
      ]}
    />
  );
}

function DiceRules(): ReactNode {
  const { lowest, highest } = DICE_TARGETS;
  return (
    <>
      <p>
        <Trans>
          Each roll is a number from 0.00 to 100.00, all equally likely. Choose a target from{" "}
          {lowest} to {highest}, and whether the roll will be over or under it. A roll equal to the
          target loses.
        </Trans>
      </p>
      <p>
        <Trans>
          A win pays your stake times 99 divided by the chance in percent: 1.98 times at 50%, and at
          most 49.5 times. The return is the same for every target.
        </Trans>
      </p>
    </>
  );
}
