import { Anchor, Badge, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMay } from "../session/use-staff.ts";
import { ExportLink } from "./export-link.tsx";
import { Loaded } from "./loaded.tsx";
import { Panel } from "./panel.tsx";
import { useRiskRating } from "./use-risk-rating.ts";

const colours = { low: "teal", medium: "yellow", high: "red" };

export function RiskRating({ playerId }: { playerId: string }): ReactNode {
  return useMay()("compliance.cases") && <Rating playerId={playerId} />;
}

function Rating({ playerId }: { playerId: string }): ReactNode {
  return (
    <Loaded query={useRiskRating(playerId)}>
      {({ level, reasons, cases }) => (
        <Panel title={`Risk rating: ${level}`}>
          {reasons.length === 0 && <Text size="sm">Nothing known raises it.</Text>}
          {reasons.map((reason) => (
            <Group key={reason.text} gap="xs" wrap="nowrap" align="start">
              <Badge variant="dot" color={colours[reason.level]} miw={84}>
                {reason.level}
              </Badge>
              <Text size="sm">{reason.text}</Text>
            </Group>
          ))}
          {cases.map(({ id, title, status }) => (
            <Anchor key={id} component={Link} href={`/compliance-cases/${id}`} size="sm">
              Case {id}, {status}: {title}
            </Anchor>
          ))}
          <ExportLink
            path={`players/${playerId}/dossier`}
            extension="json"
            label="Export the dossier"
          />
          <Text size="xs" c="dimmed">
            All that is held on this person. Never give it to the player.
          </Text>
        </Panel>
      )}
    </Loaded>
  );
}
