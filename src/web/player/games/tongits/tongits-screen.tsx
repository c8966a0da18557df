import { msg } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { PLAYER_COUNT } from "#maths/games/tongits/play";
import { replayRecord } from "#maths/games/tongits/record";
import type { CardGame } from "../card-table/card-game.ts";
import { CardGameScreen } from "../card-table/card-game-screen.tsx";
import type { OwnHand } from "../card-table/use-table.ts";
import { HandRecord } from "./hand-record.tsx";
import { Rules } from "./rules.tsx";
import { TableScreen } from "./table-screen.tsx";

const tongits: CardGame = {
  kind: "tongits",
  fewestPlayers: PLAYER_COUNT,
  lists: [{ gameId: "tongits", title: msg`Cash tables` }],
  stakesName: msg`Stake / ante`,
  stakesOf: ({ smallBlind, bigBlind }) => [bigBlind, smallBlind],
  rakeOf: (rakePercent, cap) => msg`${rakePercent}% of what the losers pay, at most ${cap}`,
  isProofOf,
  Table: TableScreen,
  Rules,
  Record: HandRecord,
};

function isProofOf({ tongits: hand, proof: { play } }: OwnHand): boolean {
  const replayed = play.kind === "tongits" && replayRecord(play);
  if (!hand || !replayed) return false;
  const [shown, proved] = [hand, replayed].map(({ players, melds, ending }) =>
    JSON.stringify([[...players, ...melds].map(({ cards }) => cards), ending?.winner]),
  );
  return shown === proved;
}

export function TongitsScreen({ game }: { game: Game }): ReactNode {
  return <CardGameScreen gameId={game.gameId} game={tongits} />;
}
