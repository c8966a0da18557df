import { Grid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import { useMay } from "../../session/use-staff.ts";
import { RiskItems } from "../../ui/risk-items.tsx";
import { StakeFactor } from "../../ui/stake-factor.tsx";

export function RiskQueueTab({ player }: { player: PlayerDetail }): ReactNode {
  if (!useMay()("compliance.risk"))
    return <Text size="sm">Your role cannot open the risk queue.</Text>;
  return (
    <Grid>
      <Grid.Col span={4}>
        <StakeFactor playerId={player.id} />
      </Grid.Col>
      <Grid.Col span={8}>
        <RiskItems query={{ status: "all", player: player.id }} />
      </Grid.Col>
    </Grid>
  );
}
