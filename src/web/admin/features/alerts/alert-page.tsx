import { Button, Grid, NativeSelect, Stack, Textarea } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import type { AlertDetail, AlertOutcome } from "#contract/admin/compliance";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { RiskRating } from "../../ui/risk-rating.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { kindNames, outcomeNames, stateOf, useAlertColumns } from "./alert-columns.tsx";
import { Notes } from "./notes.tsx";
import { OpenCase } from "./open-case.tsx";
import { noteAlert, useAlert } from "./use-alerts.ts";

export function AlertPage(): ReactNode {
  const { id = "" } = useParams();
  const { dateTime } = useFormat();
  const query = useAlert(id);
  return (
    <Loaded query={query}>
      {(alert) => (
        <Page
          key={id}
          title={`${kindNames[alert.kind]}: ${alert.player.username}`}
          description={`${dateTime(alert.raisedAt)} · ${stateOf(alert)}`}
          actions={<CaseButton {...alert} />}
        >
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                <Panel title={alert.detail}>
                  <Notes {...alert} />
                  <NoteForm {...alert} />
                </Panel>
                <Related {...alert} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                <PlayerSummary id={alert.player.id} />
                <RiskRating playerId={alert.player.id} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function CaseButton({ id, kind, player, caseId }: AlertDetail): ReactNode {
  if (!useMay()("compliance.cases")) return null;
  if (!caseId)
    return <OpenCase from={{ alertId: id, username: player.username, title: kindNames[kind] }} />;
  return (
    <Button component={Link} href={`/compliance-cases/${caseId}`} variant="default">
      Go to case {caseId}
    </Button>
  );
}

function NoteForm({ id, outcome: closedAs }: AlertDetail): ReactNode {
  const form = useForm<{ text: string; outcome: AlertOutcome | "" }>({
    initialValues: { text: "", outcome: "" },
    validate: { text: hasLength({ min: 3, max: 2_000 }, "Write 3 to 2,000 characters.") },
  });
  const outcome = (!closedAs && form.values.outcome) || null;
  return (
    <SaveForm
      form={form}
      save={({ text }) => noteAlert(id, { text, outcome })}
      onSaved={form.reset}
      refresh="alerts"
      label={outcome ? "Close the alert" : "Add the note"}
    >
      <Textarea
        label="Note"
        description="It cannot be edited later."
        rows={3}
        {...form.getInputProps("text")}
      />
      {!closedAs && (
        <NativeSelect
          label="Outcome"
          description="A record of what you did. Restrict an account on the player's page."
          data={optionsOf({ "": "None yet: keep it open", ...outcomeNames })}
          {...form.getInputProps("outcome")}
        />
      )}
    </SaveForm>
  );
}

function Related({ payments, otherAlerts }: AlertDetail): ReactNode {
  const { dateTime, money } = useFormat();
  return (
    <>
      <SectionTitle>Latest payments</SectionTitle>
      <DataTable
        rows={payments}
        keyOf={(payment) => payment.reference}
        columns={[
          { title: "Time", cell: ({ at }) => dateTime(at) },
          {
            title: "What",
            cell: ({ direction }) => (direction === "deposit" ? "Deposit" : "Withdrawal asked for"),
          },
          { title: "Amount", numeric: true, cell: ({ amount }) => money(amount) },
        ]}
      />
      <SectionTitle>Other alerts of this player</SectionTitle>
      <DataTable rows={otherAlerts} keyOf={(alert) => alert.id} columns={useAlertColumns()} />
    </>
  );
}
