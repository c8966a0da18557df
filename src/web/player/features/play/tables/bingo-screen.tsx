import { Trans, useLingui } from "@lingui/react/macro";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Game } from "#contract/catalog";
import { money as asMoney, type Money, pesos } from "#maths/money";
import { type BingoMaths, CARD_SPOT, chanceOf, type Prize, patterns } from "#maths/tables/bingo";
import { numbersFrom, percentOf } from "#maths/tables/table-maths";
import { type BingoId, MOST_CARDS_A_ROUND, timetables } from "#maths/tables/timetable";
import { mathsOf } from "#maths/tables/versions";
import { useFormat } from "#player/session/use-format.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import { usePatternNames } from "#player/ui/outcomes/table-names.ts";
import { Ball, BingoCards } from "#player/ui/outcomes/table-pieces.tsx";
import gameStyles from "../game.module.css";
import styles from "./bingo.module.css";
import { useTopInView } from "./stage.tsx";
import { type Seat, Seated, TableFrame } from "./table-frame.tsx";
import { Paytable, SharedRoundRules } from "./table-rules.tsx";
import { betsIn, type Table } from "./use-table.ts";

const PALETTES: Record<BingoId, [string, string, string]> = {
  "rush-bingo": ["#5eead4", "#0b5a70", "#04222e"],
  "fiesta-bingo": ["#ff9ad5", "#86115d", "#33052a"],
  "grand-bingo": ["#a5a0ff", "#35209a", "#120838"],
};
const PRICES = ["1", "2", "5", "10", "20", "50", "100"].map(pesos);
/** The quiet before the first ball, and again after the last. */
const MARGIN = 1_000;
const BALLS_IN_TRAY = 5;

export function BingoScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={BingoRoom} />;
}

function calledBalls(gameId: BingoId, { round, elapsed }: Table): number[] {
  const balls = (round.outcome ?? []) as number[];
  const share = (elapsed - MARGIN) / (timetables[gameId].showing * 1_000 - 2 * MARGIN);
  return balls.filter((_, place) => place / balls.length <= share);
}

function BingoRoom(seat: Seat): ReactNode {
  const { table } = seat;
  useTopInView(table.phase === "showing");
  const gameId = seat.game.gameId as BingoId;
  const maths = mathsOf(gameId) as BingoMaths;
  const gameReturn = useMemo(() => percentOf(maths.returnOf(CARD_SPOT)).toFixed(2), [maths]);
  const balls = calledBalls(gameId, table);
  const chips = betsIn(table, table.round.round)
    .reverse()
    .flatMap((bet) => bet.chips);
  const cards = chips.flatMap(({ card }) => (card ? [card] : []));

  return (
    <TableFrame
      seat={seat}
      palette={PALETTES[gameId]}
      gameReturn={`${gameReturn}%`}
      rules={<Rules maths={maths} />}
      controls={<Counter seat={seat} held={chips.length} />}
    >
      <Tray balls={balls} calls={maths.calls} />
      <Prizes prizes={maths.prizes} />
      <div className={styles.floor}>
        {cards.length > 0 ? (
          <BingoCards cards={cards} balls={balls} prizes={maths.prizes} />
        ) : (
          <Board balls={balls} />
        )}
      </div>
    </TableFrame>
  );
}

function Tray({ balls, calls }: { balls: number[]; calls: number }): ReactNode {
  const { t } = useLingui();
  const called = balls.length;
  return (
    <div className={styles.tray} data-testid="tray">
      <div>
        {balls
          .slice(-BALLS_IN_TRAY)
          .reverse()
          .map((number) => (
            <Ball key={number} number={number} />
          ))}
      </div>
      <span>{called > 0 ? t`Ball ${called} of ${calls}` : t`${calls} of 75 balls are called`}</span>
    </div>
  );
}

function Prizes({ prizes }: { prizes: Prize[] }): ReactNode {
  const names = usePatternNames();
  return (
    <ul className={styles.prizes}>
      {prizes.map(({ pattern, times }) => (
        <li key={pattern}>
          <svg viewBox="0 0 25 25" aria-hidden="true">
            {numbersFrom(0, 24).map((square) => (
              <circle
                key={square}
                cx={(square % 5) * 5 + 2.5}
                cy={Math.floor(square / 5) * 5 + 2.5}
                r={2.1}
                fill={patterns[pattern][0]?.includes(square) ? "#ffdf7a" : "#fff3"}
              />
            ))}
          </svg>
          <b>×{times}</b>
          <small>{names[pattern]}</small>
        </li>
      ))}
    </ul>
  );
}

/** All 75 numbers, for someone who holds no card. */
function Board({ balls }: { balls: number[] }): ReactNode {
  return (
    <div className={styles.board} aria-hidden>
      {numbersFrom(1, 75).map((number) => (
        <span key={number} data-called={balls.includes(number)}>
          {number}
        </span>
      ))}
    </div>
  );
}

function Counter({ seat: { game, table, bets }, held }: { seat: Seat; held: number }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [least, most] = [pesos(game.minBet), pesos(game.maxBet)];
  const prices = [least, ...PRICES.filter((price) => price > least && price <= most)];
  const [step, setStep] = useState(0);
  const [wanted, setWanted] = useState(1);
  const room = MOST_CARDS_A_ROUND - held;
  const count = Math.max(Math.min(wanted, room), 1);
  const price: Money = prices[step] ?? least;
  const total = money(asMoney(price * BigInt(count)));
  const buy = (): Promise<boolean> =>
    bets.place(Array.from({ length: count }, () => ({ spot: CARD_SPOT, stake: price })));

  return (
    <div className={styles.counter}>
      <Stepper
        label={t`Card price`}
        value={money(price)}
        less={[t`Lower the price`, () => setStep(Math.max(step - 1, 0))]}
        more={[t`Raise the price`, () => setStep(Math.min(step + 1, prices.length - 1))]}
      />
      <Stepper
        label={t`Cards`}
        value={String(count)}
        less={[t`Fewer cards`, () => setWanted(count - 1)]}
        more={[t`More cards`, () => setWanted(count + 1)]}
      />
      <Button
        busy={bets.phase !== "ready"}
        disabled={table.phase !== "betting" || room <= 0}
        onClick={buy}
      >
        {room > 0 ? t`Buy for ${total}` : t`You hold all ${held} cards`}
      </Button>
    </div>
  );
}

interface StepperProps {
  label: string;
  value: string;
  less: [label: string, act: () => void];
  more: [label: string, act: () => void];
}

function Stepper({ label, value, less, more }: StepperProps): ReactNode {
  return (
    <div className={gameStyles.stake}>
      <IconButton label={less[0]} onClick={less[1]}>
        <Minus size={18} />
      </IconButton>
      <p aria-live="polite">
        <small>{label}</small>
        <b>{value}</b>
      </p>
      <IconButton label={more[0]} onClick={more[1]}>
        <Plus size={18} />
      </IconButton>
    </div>
  );
}

function Rules({ maths: { calls, prizes } }: { maths: BingoMaths }): ReactNode {
  const { t, i18n } = useLingui();
  const names = usePatternNames();
  const most = MOST_CARDS_A_ROUND;
  const chances = useMemo(
    () => prizes.map(({ pattern }) => chanceOf(pattern, calls)),
    [prizes, calls],
  );
  const rows = prizes.map(({ pattern, times }, index) => {
    const { numerator = 1n, denominator = 1n } = chances[index] ?? {};
    const cards = (Number((denominator * 10n) / numerator) / 10).toLocaleString(i18n.locale);
    return [names[pattern], `×${times}`, t`1 in ${cards}`];
  });
  return (
    <>
      <p>
        <Trans>
          Buy up to {most} cards before sales close. Then {calls} of the 75 balls are called, and
          your cards are daubed for you; the centre is free. Each pattern that a card completes pays
          its price times the prize, once, and a card's prizes add up. Prizes are fixed and never
          shared, so other players change nothing. The stake limits apply to each purchase.
        </Trans>
      </p>
      <Paytable headings={[t`Pattern`, t`Prize`, t`Chance`]} rows={rows} />
      <p>
        <Trans>
          A line is a row, a column or a diagonal. A stamp is the four squares in one corner.
        </Trans>
      </p>
      <SharedRoundRules />
    </>
  );
}
