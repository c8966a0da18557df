import type { ReactNode } from "react";
import type { Slip } from "#contract/tables";
import { type BingoId, bingoRooms } from "#maths/games/bingo/definition";
import { versionOf } from "#maths/games/definition";
import type { OutcomeProps } from "../game-view.ts";
import styles from "../pieces/table-pieces.module.css";
import { Ball, BingoCards } from "../pieces/table-pieces.tsx";

export function BingoResult(props: OutcomeProps<number[], Slip>): ReactNode {
  const { gameId, mathsVersion, outcome: balls, bet } = props;
  const { prizes } = versionOf(bingoRooms[gameId as BingoId], mathsVersion);
  const cards = bet?.chips.map(({ card = [] }) => card) ?? [];
  return (
    <>
      <div className={styles.balls}>
        {balls.map((number) => (
          <Ball key={number} number={number} />
        ))}
      </div>
      {bet && <BingoCards cards={cards} balls={balls} prizes={prizes} />}
    </>
  );
}
