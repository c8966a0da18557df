import { Trans, useLingui } from "@lingui/react/macro";
import { Eraser, Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import { drawFrom, numbersBelow } from "#maths/games/counting";
import { showPercent } from "#maths/games/fraction";
import {
  KENO_NUMBERS,
  type KenoBet,
  kenoHits,
  kenoPays,
  kenoReturn,
  MOST_KENO_PICKS,
} from "#maths/games/keno/keno";
import { pause } from "#shared/pause.ts";
import arcade from "../arcade/arcade.module.css";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { toggled } from "../arcade/toggled.ts";
import { useShownRound } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { pendingBetOf } from "../pending-bet.ts";
import { playSound } from "../sound.ts";
import { useStake } from "../use-stake.ts";
import styles from "./keno.module.css";

const BALL_TIME = 150;
const QUICK_PICKS = 5;
const NUMBERS = numbersBelow(KENO_NUMBERS).map((index) => index + 1);

export function KenoScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const [picks, setPicks] = useState(
    () => (pendingBetOf(game.gameId)?.bet as KenoBet | undefined)?.picks ?? [],
  );
  const [drawn, setDrawn] = useState<number[]>([]);
  const { betting, isBusy, paid } = useShownRound<number[]>(game.gameId, async (balls, left) => {
    for (let count = 1; count <= balls.length && !left.aborted; count += 1) {
      setDrawn(balls.slice(0, count));
      playSound("stop");
      await pause(BALL_TIME);
    }
  });

  function pick(numbers: number[]): void {
    setPicks(numbers);
    setDrawn([]);
  }

  const shown = paid || betting.phase === "showing" ? drawn : [];
  const count = picks.length;
  const prompt = count > 0 ? t`${count} of 10 picked` : t`Pick 1 to 10 numbers`;
  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#ff6b8a", "#8c0f34", "#20040f"]}
      gameReturn={showPercent(kenoReturn(count || MOST_KENO_PICKS))}
      rules={<KenoRules />}
      result={
        <ResultLine
          paid={shown.length > 0 ? paid : undefined}
          prompt={isBusy ? t`Drawing…` : prompt}
        />
      }
      controls={
        <BetControls
          {...{ betting, stake }}
          bet={{ picks }}
          action={t`Draw`}
          isResting={count === 0}
        />
      }
    >
      <div className={arcade.stage}>
        <ol className={styles.rack} aria-label={t`Numbers drawn`} data-testid="outcome">
          {shown.map((number) => (
            <li key={number} data-hit={picks.includes(number)}>
              {number}
            </li>
          ))}
        </ol>
        <Board picks={picks} drawn={shown} isBusy={isBusy} onPick={pick} />
        <Prizes count={count} hits={shown.length > 0 ? kenoHits({ picks }, shown) : undefined} />
      </div>
    </GameFrame>
  );
}

interface BoardProps {
  picks: number[];
  drawn: number[];
  isBusy: boolean;
  onPick(picks: number[]): void;
}

function Board({ picks, drawn, isBusy, onPick }: BoardProps): ReactNode {
  const { t } = useLingui();
  const pickAtRandom = (): void =>
    onPick(drawFrom(NUMBERS, picks.length || QUICK_PICKS, Math.random));
  return (
    <fieldset className={styles.board} aria-label={t`Your numbers`} disabled={isBusy}>
      {NUMBERS.map((number) => (
        <button
          key={number}
          type="button"
          aria-pressed={picks.includes(number)}
          data-drawn={drawn.includes(number)}
          disabled={picks.length === MOST_KENO_PICKS && !picks.includes(number)}
          onClick={() => onPick(toggled(picks, number))}
        >
          {number}
        </button>
      ))}
      <button type="button" aria-label={t`Pick for me`} onClick={pickAtRandom}>
        <Shuffle size={20} />
      </button>
      <button type="button" aria-label={t`Clear my numbers`} onClick={() => onPick([])}>
        <Eraser size={20} />
      </button>
    </fieldset>
  );
}

function payingLines(count: number): { hits: number; multiplier: number }[] {
  return kenoPays(count)
    .map((multiplier, hits) => ({ hits, multiplier }))
    .filter(({ multiplier }) => multiplier > 0);
}

function Prizes({ count, hits: hitsSoFar }: { count: number; hits?: number }): ReactNode {
  const { t } = useLingui();
  return (
    <ul className={styles.prizes} aria-label={t`Prizes`}>
      {payingLines(count).map(({ hits, multiplier }) => (
        <li key={hits} aria-current={hits === hitsSoFar}>
          <b>{multiplier}×</b>
          {t`${hits} hit`}
        </li>
      ))}
    </ul>
  );
}

function KenoRules(): ReactNode {
  const { t } = useLingui();
  const rows = NUMBERS.slice(0, MOST_KENO_PICKS).map((count) => [
    String(count),
    payingLines(count)
      .map(({ hits, multiplier }) => `${hits}:\u00a0${multiplier}×`)
      .join(", "),
    showPercent(kenoReturn(count)),
  ]);
  return (
    <>
      <p>
        <Trans>
          Pick 1 to 10 numbers. Ten of the 40 are drawn, and each that you picked is a hit. The
          prize, and the return, depend on how many you picked.
        </Trans>
      </p>
      <RulesTable head={[t`Picks`, t`Hits and prize`, t`Return`]} rows={rows} />
    </>
  );
}
