import { Grid, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import type { CaseDetail } from "#contract/admin/compliance-cases";
import { DueDate } from "../../ui/due-date.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { RiskRating } from "../../ui/risk-rating.tsx";
import { Evidence } from "./case-evidence.tsx";
import { EndCase, NoteForm, PlanForm } from "./case-forms.tsx";
import { outcomeOf } from "./case-names.ts";
import { Notes } from "./notes.tsx";
import { useCase } from "./use-compliance-cases.ts";

export function CasePage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Loaded query={useCase(id)}>
      {(found) => (
        <Page
          key={id}
          title={`Case ${id}: ${found.title}`}
          description={
            <>
              {outcomeOf(found)} · due <DueDate {...found} />
            </>
          }
          actions={<Actions {...found} />}
        >
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                <Panel title="Report">
                  <PlanForm found={found} />
                </Panel>
                <Evidence found={found} />
                <Panel title="Notes">
                  <Notes notes={found.notes} />
                  <NoteForm id={id} />
                </Panel>
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                <PlayerSummary id={found.player.id} />
                <RiskRating playerId={found.player.id} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ id, status }: CaseDetail): ReactNode {
  if (status === "dismissed") return null;
  return (
    <Group gap="xs" wrap="nowrap">
      <ExportLink path={`compliance/cases/${id}/report`} label="Export the report" />
      {status === "open" && <EndCase id={id} status="dismissed" />}
      {status === "open" && <EndCase id={id} status="filed" />}
    </Group>
  );
}
