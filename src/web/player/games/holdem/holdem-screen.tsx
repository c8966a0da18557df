import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { Loaded, Loading } from "#player/ui/states.tsx";
import { HandsSheet } from "./hands-sheet.tsx";
import { Lobby } from "./lobby.tsx";
import { RulesSheet } from "./rules-sheet.tsx";
import { TableScreen } from "./table-screen.tsx";
import { useTableView } from "./use-holdem.ts";
import { usePlace } from "./use-place.ts";

export function HoldemScreen({ game }: { game: Game }): ReactNode {
  const [{ table, sheet }] = usePlace();
  if (table) return <AtTable key={table} tableId={table} />;
  return (
    <>
      <Lobby game={game} />
      {sheet === "hands" && <HandsSheet />}
      {sheet === "rules" && <RulesSheet />}
    </>
  );
}

/** Keeps the table up through a lost connection. */
function AtTable({ tableId }: { tableId: string }): ReactNode {
  const query = useTableView(tableId);
  return (
    <Loaded query={query} skeleton={<Loading />}>
      {(view) => <TableScreen view={view} isCutOff={query.isError} />}
    </Loaded>
  );
}
