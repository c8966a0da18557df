import { msg } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import type { CardGame } from "../card-table/card-game.ts";
import { CardGameScreen } from "../card-table/card-game-screen.tsx";
import type { OwnHand } from "../card-table/use-table.ts";
import { HandRecord } from "./hand-record.tsx";
import { Rules } from "./rules.tsx";
import { TableScreen } from "./table-screen.tsx";

const holdem: CardGame = {
  kind: "holdem",
  fewestPlayers: 2,
  lists: [
    { gameId: "holdem", title: msg`Cash tables` },
    { gameId: "holdem-heads-up", title: msg`Heads-up tables` },
  ],
  stakesName: msg`Blinds`,
  stakesOf: ({ smallBlind, bigBlind }) => [smallBlind, bigBlind],
  rakeOf: (rakePercent, cap) => msg`${rakePercent}% of a pot, at most ${cap}`,
  isProofOf,
  Table: TableScreen,
  Rules,
  Record: HandRecord,
};

function isProofOf({ hand, proof: { play } }: OwnHand): boolean {
  if (!hand || play.kind !== "holdem") return false;
  const shown = [hand.board, hand.players.map(({ cards }) => cards)];
  return JSON.stringify(shown) === JSON.stringify([play.board, play.holeCards]);
}

export function HoldemScreen({ game }: { game: Game }): ReactNode {
  return <CardGameScreen gameId={game.gameId} game={holdem} />;
}
