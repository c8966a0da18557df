import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import type { Colour, ColourBet } from "#maths/games/arcade/colour-game";
import { numbersBelow } from "#maths/games/arcade/counting";
import type { PokerHand } from "#maths/games/arcade/jacks-or-better";
import type { KenoBet } from "#maths/games/arcade/keno";
import type { LimboBet } from "#maths/games/arcade/limbo";
import { type Minefield, TILES } from "#maths/games/arcade/mines";
import { type Bounce, PLINKO_PAYS, type PlinkoBet } from "#maths/games/arcade/plinko";
import type { ScratchCard } from "#maths/games/arcade/scratch";
import { cardText } from "../card-text.ts";
import { type Tile, Tiles } from "./tiles.tsx";

const KENO_BOARD = numbersBelow(40).map((place) => place + 1);

export function LimboReplay({ bet, outcome }: RoundDetail): ReactNode {
  const { target } = bet as LimboBet;
  const result = Number(outcome);
  return (
    <Text fw={600}>
      ×{result.toFixed(2)} {result >= target ? "reached" : "fell short of"} the target of ×
      {target.toFixed(2)}
    </Text>
  );
}

export function KenoReplay({ bet, outcome }: RoundDetail): ReactNode {
  const { picks } = bet as KenoBet;
  const drawn = outcome as number[];
  const tiles = KENO_BOARD.map((text): Tile => {
    if (picks.includes(text)) return { text, look: drawn.includes(text) ? "hit" : "chosen" };
    return { text, look: drawn.includes(text) ? "drawn" : undefined };
  });
  const caption = "Picks are outlined, drawn numbers are filled, and hits are green.";
  return <Tiles caption={caption} tiles={tiles} columns={10} />;
}

export function MinesReplay({ outcome }: RoundDetail): ReactNode {
  const { opened, mines = [] } = outcome as Minefield;
  const tiles = numbersBelow(TILES).map((place): Tile => {
    const turn = opened.indexOf(place) + 1;
    if (mines.includes(place)) return { text: "✹", look: turn > 0 ? "miss" : "drawn" };
    return turn > 0 ? { text: turn, look: "hit" } : { text: "" };
  });
  return (
    <Tiles caption="The tiles in the order opened, and the mines." tiles={tiles} columns={5} />
  );
}

export function PlinkoReplay({ bet, outcome }: RoundDetail): ReactNode {
  const pocket = (outcome as Bounce[]).filter((bounce) => bounce === "R").length;
  const tiles = PLINKO_PAYS[(bet as PlinkoBet).risk].map(
    (pays, place): Tile => ({ text: `×${pays}`, look: place === pocket ? "hit" : undefined }),
  );
  return <Tiles caption={`The ball bounced right ${pocket} times.`} tiles={tiles} />;
}

export function ColourReplay({ bet, outcome }: RoundDetail): ReactNode {
  const { colours } = bet as ColourBet;
  const tiles = (outcome as Colour[]).map(
    (text): Tile => ({ text, look: colours.includes(text) ? "hit" : undefined }),
  );
  return <Tiles caption="The three dice." tiles={tiles} />;
}

export function ScratchReplay({ outcome }: RoundDetail): ReactNode {
  const { cells, prize } = outcome as ScratchCard;
  const tiles = cells.map(
    (cell): Tile => ({ text: `×${cell}`, look: cell === prize ? "hit" : undefined }),
  );
  return <Tiles caption="Three alike win." tiles={tiles} columns={3} />;
}

export function PokerReplay({ outcome }: RoundDetail): ReactNode {
  const { dealt, held = [], final = [] } = outcome as PokerHand;
  const tilesOf = (cards: string[]): Tile[] =>
    cards.map((card, place) => ({
      text: cardText(card),
      look: held.includes(place) ? "chosen" : undefined,
    }));
  return (
    <>
      <Tiles caption="Dealt, with the held cards outlined" tiles={tilesOf(dealt)} />
      <Tiles caption="After the draw" tiles={tilesOf(final)} />
    </>
  );
}
