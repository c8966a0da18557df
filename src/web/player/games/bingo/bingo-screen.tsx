import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useMemo } from "react";
import type { Game } from "#contract/catalog";
import { CARD_SPOT, type Prize, patterns } from "#maths/games/bingo/bingo";
import { type BingoId, bingoRooms } from "#maths/games/bingo/definition";
import { versionOf } from "#maths/games/definition";
import { numbersFrom, percentOf } from "#maths/tables/table-maths";
import { usePatternNames } from "../pieces/table-names.ts";
import { Ball, BingoCards } from "../pieces/table-pieces.tsx";
import { useTopInView } from "../tables/stage.tsx";
import { type Seat, Seated, TableFrame } from "../tables/table-frame.tsx";
import { betsIn, type Table } from "../tables/use-table.ts";
import styles from "./bingo.module.css";
import { BingoCounter } from "./bingo-counter.tsx";
import { BingoRules } from "./bingo-rules.tsx";
import { Board, Drum } from "./hall.tsx";

const PALETTES: Record<BingoId, [string, string, string]> = {
  "rush-bingo": ["#5eead4", "#0b5a70", "#04222e"],
  "fiesta-bingo": ["#ff9ad5", "#86115d", "#33052a"],
  "grand-bingo": ["#a5a0ff", "#35209a", "#120838"],
};
/** The quiet before the first ball, and again after the last. */
const MARGIN = 1_000;
const BALLS_IN_TRAY = 3;

export function BingoScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={BingoRoom} />;
}

function calledBalls(gameId: BingoId, { round, elapsed }: Table): number[] {
  const balls = (round.outcome ?? []) as number[];
  const share = (elapsed - MARGIN) / (bingoRooms[gameId].timetable.showing * 1_000 - 2 * MARGIN);
  return balls.filter((_, place) => place / balls.length <= share);
}

function BingoRoom(seat: Seat): ReactNode {
  const { table } = seat;
  useTopInView(table.phase === "showing");
  const gameId = seat.game.gameId as BingoId;
  const maths = versionOf(bingoRooms[gameId]);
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
      rules={<BingoRules maths={maths} />}
      controls={<BingoCounter seat={seat} held={chips.length} />}
    >
      <Tray balls={balls} calls={maths.calls} />
      <Prizes prizes={maths.prizes} />
      <div className={styles.floor}>
        {cards.length > 0 ? (
          <BingoCards
            cards={cards}
            balls={balls}
            prizes={maths.prizes}
            isLive={balls.length < maths.calls}
          />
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
      <Drum isTurning={called < calls} />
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
