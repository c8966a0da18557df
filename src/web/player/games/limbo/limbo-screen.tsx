import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import { hundredthsOf, multiplied } from "#maths/games/counting";
import { showPercent } from "#maths/games/fraction";
import { LIMBO_TARGETS, type LimboBet, limboReturn } from "#maths/games/limbo/limbo";
import { ZERO } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { TextField } from "#player/ui/field.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { classNames } from "#shared/class-names.ts";
import { pause } from "#shared/pause.ts";
import arcade from "../arcade/arcade.module.css";
import { Figures } from "../arcade/figures.tsx";
import { ResultLine } from "../arcade/result-line.tsx";
import { isWin, useShownRound } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { pendingBetOf } from "../pending-bet.ts";
import { useCountUp } from "../use-count-up.ts";
import { useStake } from "../use-stake.ts";
import styles from "./limbo.module.css";

const FLIGHT_TIME = 1_100;
const QUICK_TARGETS = ["1.5", "2", "5", "10", "100"];

/** Takes "2", "2.5x", "2,5" and "1,000". */
function readTarget(typed: string): number | undefined {
  const plain = typed.replace(/[\sx×]|,(?=\d{3}(?!\d))/gi, "").replace(",", ".");
  const target = /^\d+(\.\d{0,2})?$/.test(plain) ? Number(plain) : 0;
  return target >= LIMBO_TARGETS.lowest && target <= LIMBO_TARGETS.highest ? target : undefined;
}

export function LimboScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const stake = useStake(game);
  const [typed, setTyped] = useState(() =>
    String((pendingBetOf(game.gameId)?.bet as LimboBet | undefined)?.target ?? 2),
  );
  const [flight, setFlight] = useState({ number: 0, result: 1 });
  const { betting, isBusy, paid } = useShownRound<number>(game.gameId, async (result) => {
    setFlight(({ number }) => ({ number: number + 1, result }));
    await pause(FLIGHT_TIME);
  });
  const target = readTarget(typed);
  const { lowest, highest } = LIMBO_TARGETS;

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#c45cff", "#3d1290", "#0b0420"]}
      gameReturn={showPercent(limboReturn({ target: 2 }))}
      rules={<LimboRules />}
      result={
        <ResultLine paid={paid} prompt={isBusy ? t`Climbing…` : t`Set a target and launch`} />
      }
      controls={
        <BetControls {...{ betting, stake }} bet={{ target }} action={t`Go`} isResting={!target} />
      }
    >
      <div className={classNames(arcade.stage, styles.sky, isBusy && styles.flying)}>
        <Altitude key={flight.number} result={flight.result} hasWon={isWin(paid)} />
        <Rocket />
      </div>
      <fieldset className={arcade.panel} disabled={isBusy}>
        <div className={styles.target}>
          <TextField
            label={t`Target`}
            leading="×"
            inputMode="decimal"
            autoComplete="off"
            maxLength={12}
            error={target ? undefined : t`From ${lowest} to ${highest}, with up to 2 decimals.`}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Figures
            figures={[
              [t`Chance`, target ? `${Number((99 / target).toPrecision(4))}%` : "–"],
              [t`A win pays`, money(multiplied(stake.amount ?? ZERO, target ?? 0))],
            ]}
          />
        </div>
        <Chips
          label={t`Common targets`}
          className={arcade.choices}
          options={QUICK_TARGETS.map((value) => ({ value, label: `${value}×` }))}
          value={String(target)}
          onChange={setTyped}
        />
      </fieldset>
    </GameFrame>
  );
}

function Altitude({ result, hasWon }: { result: number; hasWon: boolean }): ReactNode {
  const climbed = useCountUp(hundredthsOf(result) - 100n, FLIGHT_TIME - 100);
  return (
    <p className={classNames(styles.altitude, hasWon && styles.lit)} data-testid="outcome">
      {(1 + Number(climbed) / 100).toFixed(2)}×
    </p>
  );
}

function Rocket(): ReactNode {
  return (
    <svg className={styles.rocket} viewBox="0 0 100 190" aria-hidden>
      <g className={styles.flame}>
        <path d="M35 126Q30 160 50 190 70 160 65 126Z" fill="#ff7a1f" />
        <path d="M42 126Q40 150 50 168 60 150 58 126Z" fill="#ffe9a3" />
      </g>
      <path d="M28 78Q4 96 6 138L32 116ZM72 78Q96 96 94 138L68 116Z" fill="#e0304d" />
      <path d="M36 116H64L67 128H33Z" fill="#c07a10" />
      <path d="M50 2Q88 44 70 119H30Q12 44 50 2Z" fill="#f6f2ff" />
      <path d="M50 2Q88 44 70 119H56Q72 50 50 2Z" fill="#c7bce6" />
      <path d="M50 2Q64 17 70 37 50 30 30 37 36 17 50 2Z" fill="#e0304d" />
      <circle cx={50} cy={62} r={13} fill="#2b8cff" stroke="#f2b632" strokeWidth={5} />
      <path d="M47 92H53V134H47Z" fill="#b3132f" />
    </svg>
  );
}

function LimboRules(): ReactNode {
  const { lowest, highest } = LIMBO_TARGETS;
  return (
    <>
      <p>
        <Trans>
          Choose a target from {lowest}× to {highest}×. If the rocket reaches it, you win your stake
          times the target, however much higher it climbs.
        </Trans>
      </p>
      <p>
        <Trans>
          The chance in percent is 99 divided by the target, so every target has the same return.
          The result is decided at launch, and is at most 1,000,000×.
        </Trans>
      </p>
    </>
  );
}
