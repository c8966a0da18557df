import {
  Alert,
  Button,
  CloseButton,
  Group,
  Modal,
  NativeSelect,
  Text,
  TextInput,
} from "@mantine/core";
import { type UseFormReturnType, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/sports";
import { kindsOf, type MarketKind, MOST_MARKETS, readOdds, sidesOf } from "#maths/sports/markets";
import { api } from "#shared/api.ts";
import { MomentInput } from "../../ui/moment-input.tsx";
import { optionsOf } from "../../ui/options.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { kindNames, sideNames, sportNames } from "../../ui/sports-names.ts";

type MarketValues = contract.TypedMarket & { key: number };
type Values = Omit<contract.FixtureDraft, "markets"> & { markets: MarketValues[] };

interface EditorProps {
  fixture?: contract.FixtureRow;
  onClose(): void;
}

let lastKey = 0;

function marketValues(kind: MarketKind, line = "", odds = {}): MarketValues {
  lastKey += 1;
  return { key: lastKey, kind, line, odds };
}

function valuesOf(fixture: contract.FixtureRow | undefined): Values {
  const { sport = "basketball", league = "", home = "", away = "", startsAt = "" } = fixture ?? {};
  const markets = fixture?.markets
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map(({ kind, line, selections }) => {
      const odds = Object.fromEntries(selections.map((each) => [each.side, each.odds]));
      return marketValues(kind, String(line), odds);
    });
  const blank = kindsOf(sport).map((kind) => marketValues(kind));
  return { sport, league, home, away, startsAt, markets: markets ?? blank };
}

/** Leaves out untouched markets, and whatever the chosen sport does not show. */
function toDraft({ markets, ...facts }: Values): contract.FixtureDraft {
  const typed = markets
    .filter(({ kind }) => kindsOf(facts.sport).includes(kind))
    .map(({ kind, line, odds }) => {
      const shown = sidesOf(facts.sport, kind).map((side) => [side, odds[side] ?? ""]);
      return { kind, line, odds: Object.fromEntries(shown) };
    });
  const isTouched = ({ kind, line, odds }: contract.TypedMarket): boolean =>
    Object.values(odds).some(Boolean) || (kind !== "winner" && line !== "");
  return { ...facts, markets: typed.filter(isTouched) };
}

export function FixtureEditor({ fixture, onClose }: EditorProps): ReactNode {
  const form = useForm<Values>({ initialValues: valuesOf(fixture) });

  function save(values: Values, version: number): Promise<unknown> {
    const body = toDraft(values);
    if (!fixture)
      return api<typeof contract.addFixture>("POST /admin/api/sports/fixtures", { body });
    return api<typeof contract.changeFixture>("PUT /admin/api/sports/fixtures/:id", {
      params: { id: fixture.id },
      body: { ...body, version },
    });
  }

  return (
    <Modal
      opened
      size={720}
      title={fixture ? "Edit the fixture" : "Add a fixture"}
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={false}
    >
      <SaveForm
        form={form}
        version={fixture?.version}
        refresh="sports"
        save={save}
        onSaved={onClose}
      >
        {fixture?.isPricedByFeed && (
          <Alert>Saving takes these prices over from the feed, which still gives the result.</Alert>
        )}
        <Group grow>
          <NativeSelect
            label="Sport"
            data={optionsOf(sportNames)}
            {...form.getInputProps("sport")}
          />
          <TextInput label="League" {...form.getInputProps("league")} />
          <MomentInput
            label="Starts"
            value={form.values.startsAt}
            error={form.errors.startsAt}
            onChange={(moment) => form.setFieldValue("startsAt", moment ?? "")}
          />
        </Group>
        <Group grow>
          <TextInput label="Home side" {...form.getInputProps("home")} />
          <TextInput label="Away side" {...form.getInputProps("away")} />
        </Group>
        <Markets form={form} />
      </SaveForm>
    </Modal>
  );
}

function Markets({ form }: { form: UseFormReturnType<Values> }): ReactNode {
  const { sport, markets } = form.values;
  const kinds = kindsOf(sport);
  const hasWinner = markets.some(({ kind }) => kind === "winner");
  return (
    <>
      {markets.map(
        (market, index) =>
          kinds.includes(market.kind) && (
            <MarketRow key={market.key} {...{ form, market, index }} />
          ),
      )}
      <Group gap="xs">
        {kinds
          .filter((kind) => kind !== "winner" || !hasWinner)
          .map((kind) => (
            <Button
              key={kind}
              size="xs"
              variant="default"
              disabled={markets.length >= MOST_MARKETS}
              onClick={() => form.insertListItem("markets", marketValues(kind))}
            >
              Add a {kind}
            </Button>
          ))}
        <Text size="xs" c="dimmed">
          Decimal odds. A handicap is the home side's. An empty market is left out.
        </Text>
      </Group>
    </>
  );
}

interface MarketRowProps {
  form: UseFormReturnType<Values>;
  market: MarketValues;
  index: number;
}

function MarketRow({ form, market: { kind, odds }, index }: MarketRowProps): ReactNode {
  const sides = sidesOf(form.values.sport, kind);
  const name = kindNames[kind];
  const chances = sides.reduce((sum, side) => sum + 100 / Number(readOdds(odds[side] ?? "")), 0);
  return (
    <Group component="fieldset" aria-label={name} align="end" gap="xs" bd={0} m={0} p={0}>
      <Text size="sm" fw={600} w={80} pb={8}>
        {name}
      </Text>
      {kind !== "winner" && (
        <TextInput
          label="Line"
          w={110}
          maxLength={20}
          {...form.getInputProps(`markets.${index}.line`)}
        />
      )}
      {sides.map((side) => (
        <TextInput
          key={side}
          label={sideNames[side]}
          w={110}
          maxLength={20}
          inputMode="decimal"
          value={odds[side] ?? ""}
          onChange={({ target }) =>
            form.setFieldValue(`markets.${index}.odds.${side}`, target.value)
          }
        />
      ))}
      <Text size="sm" c="dimmed" ml="auto" pb={8}>
        {chances > 0 && `Margin ${(100 - 100 / chances).toFixed(1)}%`}
      </Text>
      <CloseButton
        mb={4}
        aria-label={`Remove this ${kind}`}
        onClick={() => form.removeListItem("markets", index)}
      />
    </Group>
  );
}
