import { Anchor, Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { type GameRules, TEMPOS } from "#contract/admin/lottery";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { type NamedRules, saveGameRules, useGameRules } from "./use-lottery.ts";

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const sources = { seeded: "Our own seeds", official: "An official draw" };

function tempoName(minutes: number): string {
  if (minutes === 1_440) return "Once a day";
  return minutes < 60 ? `Every ${minutes} min` : `Every ${minutes / 60} h`;
}

function scheduleOf({ everyMinutes, drawTime, weekdays }: GameRules): string {
  const time = everyMinutes === 1_440 ? ` at ${drawTime}` : "";
  const days = weekdays.length < 7 ? `, ${weekdays.map((day) => WEEKDAYS[day]).join(" ")}` : "";
  return tempoName(everyMinutes) + time + days;
}

export function SchedulesPage(): ReactNode {
  const { money } = useFormat();
  const [edited, setEdited] = useState<NamedRules>();
  const columns: Column<NamedRules>[] = [
    {
      title: "Game",
      cell: (game) => (
        <Anchor component="button" size="sm" onClick={() => setEdited(game)}>
          {game.name}
        </Anchor>
      ),
    },
    { title: "Draws", cell: scheduleOf },
    { title: "Sales close", cell: (game) => `${game.closeSeconds} s before` },
    { title: "Numbers from", cell: (game) => sources[game.source] },
    {
      title: "Stake for a line",
      numeric: true,
      cell: (game) => `${money(game.minLineStake)} – ${money(game.maxLineStake)}`,
    },
    { title: "Cap for a number", numeric: true, cell: (game) => money(game.liabilityCap) },
  ];
  return (
    <Page
      title="Lottery schedules and limits"
      description="A game's name, its limits for a whole ticket and whether it is on offer are set under Games."
    >
      <Loaded query={useGameRules()}>
        {(games) => <DataTable rows={games} columns={columns} keyOf={({ gameId }) => gameId} />}
      </Loaded>
      {edited && <RulesEditor game={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}

function RulesEditor({ game, onClose }: { game: NamedRules; onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: {
      ...game,
      everyMinutes: String(game.everyMinutes),
      weekdays: game.weekdays.map(String),
    },
  });

  function save(values: typeof form.values, version: number): Promise<null> {
    const everyMinutes = Number(values.everyMinutes) as GameRules["everyMinutes"];
    const body = { ...values, everyMinutes, weekdays: values.weekdays.map(Number), version };
    return saveGameRules(body);
  }

  return (
    <FormModal size="lg" title={game.name} onClose={onClose}>
      <SaveForm
        form={form}
        version={game.version}
        save={save}
        onSaved={onClose}
        refresh="lottery"
        readOnly={!useMay()("lottery.edit")}
      >
        <Group grow align="end">
          <NativeSelect
            label="Draws"
            data={TEMPOS.map((minutes) => ({ value: String(minutes), label: tempoName(minutes) }))}
            {...form.getInputProps("everyMinutes")}
          />
          <TextInput type="time" label="One of them at" {...form.getInputProps("drawTime")} />
          <TypedNumberInput
            label="Closes, seconds before"
            {...form.getInputProps("closeSeconds")}
          />
        </Group>
        <Checkbox.Group label="Days" {...form.getInputProps("weekdays")}>
          <Group mt={4}>
            {WEEKDAYS.map((name, day) => (
              <Checkbox key={name} value={String(day)} label={name} />
            ))}
          </Group>
        </Checkbox.Group>
        <NativeSelect
          label="Numbers from"
          description="A draw that has sold a ticket keeps its time and its source."
          data={optionsOf(sources)}
          {...form.getInputProps("source")}
        />
        <Group grow>
          <TextInput label="Smallest stake for a line" {...form.getInputProps("minLineStake")} />
          <TextInput label="Largest stake for a line" {...form.getInputProps("maxLineStake")} />
        </Group>
        <TextInput
          label="Liability cap for a number"
          description="The most that one hit of one number in one play may pay, over all tickets of a draw."
          {...form.getInputProps("liabilityCap")}
        />
      </SaveForm>
    </FormModal>
  );
}
