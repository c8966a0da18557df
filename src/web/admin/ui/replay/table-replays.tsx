import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { type Coup, pointsOf } from "#maths/tables/baccarat";
import { FREE } from "#maths/tables/bingo";
import { colourOf } from "#maths/tables/roulette";
import { totalOf } from "#maths/tables/sic-bo";
import { cardText } from "../card-text.ts";
import { type Tile, Tiles } from "./tiles.tsx";

const CARD_SIDE = 5;

export function BaccaratReplay({ outcome }: RoundDetail): ReactNode {
  const { player, banker } = outcome as Coup;
  return Object.entries({ Player: player, Banker: banker }).map(([name, hand]) => (
    <Tiles
      key={name}
      caption={`${name}: ${pointsOf(hand)}`}
      tiles={hand.map((card) => ({ text: cardText(card) }))}
    />
  ));
}

export function RouletteReplay({ outcome }: RoundDetail): ReactNode {
  const pocket = Number(outcome);
  return <Tiles caption={`The ball stopped on ${colourOf(pocket)}`} tiles={[{ text: pocket }]} />;
}

export function SicBoReplay({ outcome }: RoundDetail): ReactNode {
  const dice = outcome as number[];
  return <Tiles caption={`A total of ${totalOf(dice)}`} tiles={dice.map((text) => ({ text }))} />;
}

export function BingoReplay({ bet, outcome }: RoundDetail): ReactNode {
  const balls = [FREE, ...(outcome as number[])];
  const daub = (ball: number): Tile => ({
    text: ball === FREE ? "★" : ball,
    look: balls.includes(ball) ? "hit" : undefined,
  });
  return (bet as { chips: { card: number[] }[] }).chips.map(({ card }, place) => (
    <Tiles
      key={card.join()}
      caption={`Card ${place + 1}, with the called balls in green`}
      tiles={card.map(daub)}
      columns={CARD_SIDE}
    />
  ));
}
