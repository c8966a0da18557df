import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMay } from "../session/use-staff.ts";

export function PlayerLink({ player }: { player: { id: string; username: string } }): ReactNode {
  if (!useMay()("players.view")) return player.username;
  return (
    <Anchor component={Link} href={`/players/${player.id}`} inherit>
      {player.username}
    </Anchor>
  );
}
