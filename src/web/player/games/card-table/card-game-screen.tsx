import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { type CardGame, CardGameContext, useCardGame } from "./card-game.ts";
import { HandsSheet } from "./hands-sheet.tsx";
import { Lobby } from "./lobby.tsx";
import { RulesSheet } from "./rules-sheet.tsx";
import { useOwnSeed } from "./use-own-seed.ts";
import { usePlace } from "./use-place.ts";
import { useTableView } from "./use-table.ts";

export function CardGameScreen({ gameId, game }: { gameId: string; game: CardGame }): ReactNode {
  const [{ table, sheet }] = usePlace();
  return (
    <CardGameContext.Provider value={game}>
      {table ? (
        <AtTable key={table} gameId={gameId} tableId={table} />
      ) : (
        <>
          <Lobby gameId={gameId} />
          {sheet === "hands" && <HandsSheet />}
          {sheet === "rules" && <RulesSheet />}
        </>
      )}
    </CardGameContext.Provider>
  );
}

/** Keeps the table up through a lost connection. */
function AtTable({ gameId, tableId }: { gameId: string; tableId: string }): ReactNode {
  const { kind, Table } = useCardGame();
  const query = useTableView(tableId);
  useOwnSeed(query.data);
  return (
    <Loaded query={query} skeleton={<GameLoading gameId={gameId} />}>
      {(view) =>
        view.table.kind === kind ? (
          <Table view={view} isCutOff={query.isError} />
        ) : (
          <Redirect replace to={`/m/play/${view.table.gameId}?table=${tableId}`} />
        )
      }
    </Loaded>
  );
}
