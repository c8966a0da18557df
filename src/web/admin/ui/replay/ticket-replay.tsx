import type { ReactNode } from "react";
import type { Ticket } from "#contract/lottery";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../data-table.tsx";
import { Tiles } from "./tiles.tsx";

const NUMBERS_A_ROW = 9;

export function TicketReplay({ draw, lines }: Ticket): ReactNode {
  const { exactMoney } = useFormat();
  const tiles = draw.numbers?.map((text) => ({ text }));
  return (
    <>
      {tiles && (
        <Tiles
          caption={`Drawn in issue ${draw.issue}`}
          tiles={tiles}
          columns={Math.min(tiles.length, NUMBERS_A_ROW)}
        />
      )}
      <DataTable
        rows={lines.map((line, place) => ({ ...line, key: String(place) }))}
        keyOf={(line) => line.key}
        columns={[
          { title: "Play", cell: (line) => line.play },
          { title: "Pick", cell: (line) => line.pick },
          { title: "Stake", numeric: true, cell: (line) => exactMoney(line.stake) },
          { title: "Odds", numeric: true, cell: (line) => line.odds },
          { title: "Hits", numeric: true, cell: (line) => line.hits },
          { title: "Payout", numeric: true, cell: (line) => exactMoney(line.payout) },
        ]}
      />
    </>
  );
}
