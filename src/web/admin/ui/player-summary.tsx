import { Badge, Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { PlayerDetail, PlayerRow } from "#contract/admin/players";
import { pesos } from "#maths/money";
import { useFormat } from "../session/use-format.ts";
import { useMay } from "../session/use-staff.ts";
import { FactList } from "./fact-list.tsx";
import { Loaded } from "./loaded.tsx";
import { Panel } from "./panel.tsx";
import { PlayerLink } from "./player-link.tsx";
import { usePlayer } from "./use-player.ts";

const typeNames: Record<number, string> = { 1: "Agent", 2: "Sub-agent", 4: "Trial" };
const breakNames = { exclusion: "excluded", time_out: "on a time-out" };

export function PlayerBadges({ player }: { player: PlayerRow & Partial<PlayerDetail> }): ReactNode {
  const warnings = [
    player.status !== "active" && player.status,
    player.runningBreak && breakNames[player.runningBreak],
    player.mustChangePassword && "must change password",
    player.balances && pesos(player.balances.debt) > 0n && "in debt",
    ...player.frozen.map((freeze) => `${freeze} frozen`),
  ];
  const labels = [
    typeNames[player.type],
    player.isDemo && "Demo account",
    ...player.tags.map((tag) => `#${tag}`),
  ];
  return (
    <Group gap={4}>
      {warnings.map(
        (text) =>
          text && (
            <Badge key={text} color="red.9" variant="filled">
              {text}
            </Badge>
          ),
      )}
      {labels.map(
        (text) =>
          text && (
            <Badge key={text} variant="default">
              {text}
            </Badge>
          ),
      )}
    </Group>
  );
}

/** What support needs to know at a glance, beside a chat or a case. */
export function PlayerSummary({ id }: { id: string }): ReactNode {
  return useMay()("players.view") && <Summary id={id} />;
}

function Summary({ id }: { id: string }): ReactNode {
  const { money, date, dateTime } = useFormat();
  return (
    <Loaded query={usePlayer(id)}>
      {(player) => (
        <Panel title={<PlayerLink player={player} />}>
          <PlayerBadges player={player} />
          <FactList
            facts={{
              Balance: money(player.sumBalance),
              Deposited: money(player.lifetime.deposits),
              Staked: money(player.lifetime.stakes),
              "Paid out": money(player.lifetime.payouts),
              Phone: player.mobileNum,
              Joined: date(player.createdAt),
              "Last login": player.lastLoginAt && dateTime(player.lastLoginAt),
            }}
          />
        </Panel>
      )}
    </Loaded>
  );
}
