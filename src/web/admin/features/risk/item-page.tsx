import { Grid, NativeSelect, Stack, Text, Textarea } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import type { RiskItemDetail, RiskOutcome } from "#contract/admin/risk";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { PlayerLinks, riskKindNames, riskOutcomeNames } from "../../ui/risk-items.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { StakeFactor } from "../../ui/stake-factor.tsx";
import { closeItem, useItem } from "./use-item.ts";

const MOST_SUMMARIES = 4;

export function ItemPage(): ReactNode {
  const { id = "" } = useParams();
  const { dateTime } = useFormat();
  return (
    <Loaded query={useItem(id)}>
      {(item) => (
        <Page
          key={id}
          title={riskKindNames[item.kind]}
          description={`Raised ${dateTime(item.raisedAt)}`}
        >
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                <Panel title={item.summary}>
                  {item.decision ? <Decision {...item.decision} /> : <CloseForm id={id} />}
                </Panel>
                <SectionTitle>Evidence</SectionTitle>
                <Evidence {...item} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                {item.kind === "closing_price" &&
                  item.players.map((player) => (
                    <StakeFactor key={player.id} playerId={player.id} />
                  ))}
                {item.players.slice(0, MOST_SUMMARIES).map((player) => (
                  <PlayerSummary key={player.id} id={player.id} />
                ))}
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Evidence({ evidence }: RiskItemDetail): ReactNode {
  const { dateTime } = useFormat();
  return (
    <DataTable
      rows={evidence.map((line, place) => ({ ...line, place }))}
      keyOf={({ place }) => String(place)}
      columns={[
        { title: "Players", cell: ({ players }) => <PlayerLinks players={players} /> },
        { title: "What", cell: ({ text }) => text },
        { title: "Time", cell: ({ at }) => at && dateTime(at) },
        { title: "Round", cell: ({ roundId }) => roundId && <RoundLink id={roundId} /> },
      ]}
    />
  );
}

function Decision({ outcome, note, by, at }: NonNullable<RiskItemDetail["decision"]>): ReactNode {
  const { dateTime } = useFormat();
  return (
    <div>
      <Text size="xs" c="dimmed">
        {by} · {dateTime(at)} · Closed: {riskOutcomeNames[outcome]}
      </Text>
      <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {note}
      </Text>
    </div>
  );
}

function CloseForm({ id }: { id: string }): ReactNode {
  const form = useForm<{ outcome: RiskOutcome; note: string }>({
    initialValues: { outcome: "no_concern", note: "" },
    validate: { note: hasLength({ min: 3, max: 2_000 }, "Write 3 to 2,000 characters.") },
  });
  return (
    <SaveForm
      form={form}
      save={(values) => closeItem(id, values)}
      refresh="risk"
      label="Close the item"
    >
      <NativeSelect
        label="Outcome"
        description="A record of what you did. Freeze or lock an account on the player's page."
        data={optionsOf(riskOutcomeNames)}
        {...form.getInputProps("outcome")}
      />
      <Textarea label="Note" rows={2} {...form.getInputProps("note")} />
    </SaveForm>
  );
}
