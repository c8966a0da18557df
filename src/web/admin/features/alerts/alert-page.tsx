import { Grid, NativeSelect, Stack, Text, Textarea } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import type { AlertDetail, AlertOutcome } from "#contract/admin/compliance";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { kindNames, outcomeNames, useAlertColumns } from "./alert-columns.tsx";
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
          description={`${dateTime(alert.raisedAt)} · ${alert.outcome ? outcomeNames[alert.outcome] : "Open"}`}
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
              <PlayerSummary id={alert.player.id} />
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Notes({ notes }: AlertDetail): ReactNode {
  const { dateTime } = useFormat();
  return notes.map(({ id, author, text, outcome, writtenAt }) => (
    <div key={id}>
      <Text size="xs" c="dimmed">
        {author} · {dateTime(writtenAt)}
        {outcome && ` · Closed: ${outcomeNames[outcome]}`}
      </Text>
      <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {text}
      </Text>
    </div>
  ));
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
