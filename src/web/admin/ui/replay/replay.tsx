import { Text } from "@mantine/core";
import type { ComponentType, ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { isFishingId } from "#maths/games/fishing";
import { isSlotId } from "#maths/games/slots/versions";
import { isBingoId } from "#maths/tables/timetable";
import { Panel } from "../panel.tsx";
import * as arcade from "./arcade-replays.tsx";
import { LegsReplay } from "./legs-replay.tsx";
import { DiceReplay, ShotReplay } from "./roll-replays.tsx";
import { SlotReplay } from "./slot-replay.tsx";
import { StoredFacts } from "./stored-facts.tsx";
import * as tables from "./table-replays.tsx";
import { TicketReplay } from "./ticket-replay.tsx";

/** A game with no picture here shows its stored bet and outcome alone. */
const pictures: Record<string, ComponentType<RoundDetail>> = {
  dice: DiceReplay,
  limbo: arcade.LimboReplay,
  keno: arcade.KenoReplay,
  mines: arcade.MinesReplay,
  plinko: arcade.PlinkoReplay,
  "colour-game": arcade.ColourReplay,
  "lucky-scratch": arcade.ScratchReplay,
  "jacks-or-better": arcade.PokerReplay,
  baccarat: tables.BaccaratReplay,
  roulette: tables.RouletteReplay,
  "sic-bo": tables.SicBoReplay,
};

function pictureOf(gameId: string): ComponentType<RoundDetail> | undefined {
  if (isSlotId(gameId)) return SlotReplay;
  if (isBingoId(gameId)) return tables.BingoReplay;
  return isFishingId(gameId) ? ShotReplay : pictures[gameId];
}

export function Replay(round: RoundDetail): ReactNode {
  const Picture = round.outcome === null ? undefined : pictureOf(round.gameId);
  return (
    <Panel title="Replay">
      {round.outcome === null && (
        <Text size="sm" c="dimmed">
          {round.status === "open" ? "This round has no result yet." : "This round has no result."}
        </Text>
      )}
      {Picture && <Picture {...round} />}
      {round.ticket && <TicketReplay {...round.ticket} />}
      {round.sportsBet && <LegsReplay {...round.sportsBet} />}
      <StoredFacts {...round} />
    </Panel>
  );
}
