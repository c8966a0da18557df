import { Anchor, Checkbox, Grid, NativeSelect, Stack, Textarea } from "@mantine/core";
import { hasLength, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import type { HarmFlagDetail, HarmStep } from "#contract/admin/harm";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { Signs, statusNames } from "./signs.tsx";
import { recordStep, useFlag } from "./use-harm.ts";

const stepNames: Record<HarmStep["step"], string> = {
  contacted: "Talked with the player",
  no_answer: "Tried to reach the player",
  limited: "Lowered a limit",
  excluded: "Excluded the player",
  no_concern: "Found no concern",
};

export function FlagPage(): ReactNode {
  const { id = "" } = useParams();
  const { dateTime } = useFormat();
  return (
    <Loaded query={useFlag(id)}>
      {(flag) => (
        <Page
          key={id}
          title={`Signs of harm: ${flag.player.username}`}
          description={`${dateTime(flag.raisedAt)} · ${statusNames[flag.status]}`}
        >
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                <Panel title="Signs">
                  <Signs signs={flag.signs} />
                </Panel>
                {flag.status !== "lifted" && <StepForm {...flag} />}
                <Steps {...flag} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                <Week {...flag} />
                <PlayerSummary id={flag.player.id} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Week({ week, isSeen, player }: HarmFlagDetail): ReactNode {
  const { money, signedMoney } = useFormat();
  return (
    <Panel title="The last 7 days">
      <FactList
        facts={{
          Deposited: money(week.deposits),
          Staked: money(week.stakes),
          "Net result": signedMoney(week.net),
          "Days played": week.daysPlayed,
          "Deposit limit": week.weeklyDepositLimit
            ? `${money(week.weeklyDepositLimit)} a week`
            : "None by the week",
          "Saw their figures": isSeen ? "Yes" : "Not yet",
        }}
      />
      <Anchor component={Link} href={`/players/${player.id}?tab=protection`} size="sm">
        Lower a limit, or exclude
      </Anchor>
    </Panel>
  );
}

function StepForm({ id }: HarmFlagDetail): ReactNode {
  const form = useForm<HarmStep>({
    initialValues: { step: "contacted", note: "", lifts: false },
    validate: { note: hasLength({ min: 3, max: 2_000 }, "Write 3 to 2,000 characters.") },
  });
  return (
    <Panel title="Record what you did">
      <SaveForm
        form={form}
        save={(step) => recordStep(id, step)}
        onSaved={form.reset}
        refresh="harm"
        label="Record it"
      >
        <NativeSelect
          label="What you did"
          data={optionsOf(stepNames)}
          {...form.getInputProps("step")}
        />
        <Textarea
          label="Note"
          description="It cannot be edited later."
          rows={3}
          {...form.getInputProps("note")}
        />
        <Checkbox
          label="Lift the flag, so that offers and marketing reach this player again"
          {...form.getInputProps("lifts", { type: "checkbox" })}
        />
      </SaveForm>
    </Panel>
  );
}

function Steps({ steps }: HarmFlagDetail): ReactNode {
  const { dateTime } = useFormat();
  return (
    <DataTable
      rows={steps}
      keyOf={(step) => step.id}
      empty="Nothing has been recorded for this player yet."
      columns={[
        { title: "Time", cell: ({ takenAt }) => dateTime(takenAt) },
        { title: "By", cell: ({ author }) => author },
        {
          title: "Step",
          cell: ({ step, lifts }) => stepNames[step] + (lifts ? ", and lifted the flag" : ""),
        },
        { title: "Note", cell: ({ note }) => note },
      ]}
    />
  );
}
