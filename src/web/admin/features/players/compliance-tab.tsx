import { Button, Group, SimpleGrid, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ExportLink } from "../../ui/export-link.tsx";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { RiskRating } from "../../ui/risk-rating.tsx";
import { setLegalHold, useRetention } from "./use-retention.ts";

export function ComplianceTab({ player }: { player: PlayerDetail }): ReactNode {
  const may = useMay();
  if (!may("compliance.cases") && !may("compliance.privacy")) {
    return <Text c="dimmed">Your role may not see this, for any player.</Text>;
  }
  return (
    <SimpleGrid cols={2} style={{ alignItems: "start" }}>
      <RiskRating playerId={player.id} />
      {may("compliance.privacy") && <Retention id={player.id} />}
    </SimpleGrid>
  );
}

function Retention({ id }: { id: string }): ReactNode {
  const { date } = useFormat();
  return (
    <Loaded query={useRetention(id)}>
      {({ hold, keptUntil, obstacles, anonymisedAt }) => (
        <Panel title="Retention">
          {anonymisedAt ? (
            <FactList facts={{ Anonymised: date(anonymisedAt) }} />
          ) : (
            <>
              <FactList
                facts={{
                  "Details kept until": keptUntil ? date(keptUntil) : "The account is not closed",
                  "And longer for": (keptUntil && obstacles.join(" ")) || null,
                  "Legal hold": hold
                    ? `${hold.reason} (${hold.placedBy}, ${date(hold.placedAt)})`
                    : "None",
                }}
              />
              <Group gap="xs">
                <HoldButton id={id} isHeld={hold !== null} />
                <ExportLink
                  path={`players/${id}/data`}
                  extension="json"
                  label="Export the player's copy"
                />
              </Group>
            </>
          )}
        </Panel>
      )}
    </Loaded>
  );
}

function HoldButton({ id, isHeld }: { id: string; isHeld: boolean }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const label = isHeld ? "Lift the legal hold" : "Place a legal hold";
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ReasonModal
          title={label}
          label={label}
          refresh="players"
          keptWhere={isHeld ? undefined : "Only those who handle privacy or cases can read it."}
          run={(reason) => setLegalHold(id, { isHeld: !isHeld, reason })}
          onClose={() => setAsking(false)}
        >
          <Text size="sm">An account on hold is never anonymised. The player is not told.</Text>
        </ReasonModal>
      )}
    </>
  );
}
