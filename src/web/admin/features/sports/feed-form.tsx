import { Checkbox, Group, MultiSelect, Paper, TagsInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { FeedChoices, FeedDesk } from "#contract/admin/odds-feed";
import { MARKET_KINDS } from "#maths/sports/markets";
import { useMay } from "../../session/use-staff.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { kindNames, sportNames } from "../../ui/sports-names.ts";
import { checkWhole, TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { saveFeedChoices } from "./use-feed.ts";

function choicesAmong(leagues: FeedDesk["leagues"]): { value: string; label: string }[] {
  return leagues.map(({ key, sport, title }) => ({
    value: key,
    label: `${sportNames[sport]}: ${title}`,
  }));
}

export function FeedForm({ feed }: { feed: FeedDesk }): ReactNode {
  const form = useForm<FeedChoices>({
    initialValues: feed.choices,
    validate: {
      markets: (kinds) => (kinds.length > 0 ? null : "Choose at least one."),
      marginPercent: (percent) => (percent >= 1 && percent <= 30 ? null : "Enter 1 to 30."),
      refreshMinutes: (minutes) => checkWhole(minutes, 1, 1_440),
      staleMinutes: (minutes) => checkWhole(minutes, 5, 1_440),
    },
  });
  return (
    <Paper p="lg" maw={860}>
      <SaveForm
        form={form}
        version={feed.version}
        save={(choices, version) => saveFeedChoices({ ...choices, version })}
        refresh="sports"
        done="Saved. Prices follow within two minutes."
        readOnly={!useMay()("sports.edit")}
      >
        <MultiSelect
          label="Leagues"
          description="Up to 40. A league that you remove goes off sale as its prices age, and still gets its results."
          searchable
          data={choicesAmong(feed.leagues)}
          {...form.getInputProps("leagues")}
        />
        <MultiSelect
          label="Football that never has extra time"
          description="These settle by themselves. Any other football score may include extra time, and goes to staff."
          searchable
          data={choicesAmong(feed.leagues.filter(({ sport }) => sport === "football"))}
          {...form.getInputProps("leaguesWithoutExtraTime")}
        />
        <TagsInput
          label="Bookmakers"
          description="Up to 10 of the feed's keys, such as pinnacle. With none, all of Europe's are averaged."
          data={feed.seenBookmakers}
          {...form.getInputProps("bookmakers")}
        />
        <Checkbox.Group
          label="Markets"
          description="Each costs one credit for a league's reading. Boxing has only its winner."
          {...form.getInputProps("markets")}
        >
          <Group mt="xs">
            {MARKET_KINDS.map((kind) => (
              <Checkbox key={kind} value={kind} label={kindNames[kind]} />
            ))}
          </Group>
        </Checkbox.Group>
        <Group grow align="start">
          <TypedNumberInput label="Margin, in percent" {...form.getInputProps("marginPercent")} />
          <TypedNumberInput
            label="Least minutes between readings"
            {...form.getInputProps("refreshMinutes")}
          />
          <TypedNumberInput
            label="Minutes until a price is stale"
            {...form.getInputProps("staleMinutes")}
          />
        </Group>
      </SaveForm>
    </Paper>
  );
}
