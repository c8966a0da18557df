import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import type { Picture } from "#maths/games/picture";
import { findDefinition } from "#maths/games/registry";
import { pesos } from "#maths/money";
import { Panel } from "../panel.tsx";
import { LegsReplay } from "./legs-replay.tsx";
import { RangeBar } from "./range-bar.tsx";
import { SlotReplay } from "./slot-replay.tsx";
import { StoredFacts } from "./stored-facts.tsx";
import { TicketReplay } from "./ticket-replay.tsx";
import { Tiles } from "./tiles.tsx";

function picturesOf({ gameId, fairness, stake, bet, outcome }: RoundDetail): Picture[] {
  const maths = findDefinition(gameId)?.versions[(fairness?.mathsVersion ?? 1) - 1];
  return maths && outcome !== null ? maths.picture({ stake: pesos(stake), bet, outcome }) : [];
}

export function Replay(round: RoundDetail): ReactNode {
  return (
    <Panel title="Replay">
      {round.outcome === null && (
        <Text size="sm" c="dimmed">
          {round.status === "open" ? "This round has no result yet." : "This round has no result."}
        </Text>
      )}
      {picturesOf(round).map((picture) =>
        picture === "reels" ? (
          <SlotReplay key={picture} {...round} />
        ) : (
          <Part key={picture.caption} {...picture} />
        ),
      )}
      {round.ticket && <TicketReplay {...round.ticket} />}
      {round.sportsBet && <LegsReplay {...round.sportsBet} />}
      <StoredFacts {...round} />
    </Panel>
  );
}

function Part({ caption, tiles, columns, bar }: Exclude<Picture, string>): ReactNode {
  if (tiles) return <Tiles caption={caption} tiles={tiles} columns={columns} />;
  return (
    <>
      <Text fw={600}>{caption}</Text>
      {bar && <RangeBar {...bar} />}
    </>
  );
}
