import { Button, CloseButton, Group, Text, TextInput } from "@mantine/core";
import type { UseFormReturnType } from "@mantine/form";
import type { ReactNode } from "react";
import { kindsOf, MOST_MARKETS, readOdds, sidesOf } from "#maths/sports/markets";
import { kindNames, sideNames } from "../../ui/sports-names.ts";
import { type MarketValues, marketValues, type Values } from "./fixture-values.ts";

export function MarketFields({ form }: { form: UseFormReturnType<Values> }): ReactNode {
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
