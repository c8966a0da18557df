import { Checkbox, SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { categoryNames } from "#contract/admin/names";
import { useFormat } from "../../session/use-format.ts";
import { TypedNumberInput, type TypedNumberInputProps } from "../../ui/typed-number-input.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

export const categorySection = defineSection<{ forbidden: string[] }>({
  name: "categories",
  title: "Forbidden categories",
  help: "A category that your licence forbids leaves the menu and the lists, and takes no bets.",
  Fields: ({ form }) => (
    <Checkbox.Group label="Forbid" {...form.getInputProps("forbidden")}>
      <SimpleGrid cols={3} mt="xs">
        {Object.entries(categoryNames).map(([value, label]) => (
          <Checkbox key={value} value={value} label={label} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  ),
});

type Pace = { shortestSlotRoundMilliseconds: number };

function PaceFields({ form }: FieldsProps<Pace>): ReactNode {
  return (
    <TypedNumberInput
      label="Shortest slot round, in seconds"
      description="From 1 to 10."
      w={280}
      error={form.errors.shortestSlotRoundMilliseconds}
      value={form.values.shortestSlotRoundMilliseconds / 1_000}
      onChange={(seconds) =>
        form.setValues({ shortestSlotRoundMilliseconds: Math.round(seconds * 1_000) })
      }
    />
  );
}

export const paceSection = defineSection<Pace>({
  name: "pace",
  title: "Slot speed",
  help: "Slower rounds protect players. The limit holds across all slots and tabs together.",
  Fields: PaceFields,
});

function WholeAmountInput(props: TypedNumberInputProps): ReactNode {
  return <TypedNumberInput w={280} leftSection={useFormat().symbol} {...props} />;
}

export const maximumWinSection = defineSection<{ amount: number }>({
  name: "maximumWin",
  title: "Maximum win",
  help: "A house game or the sportsbook refuses a bet that could pay more, so no win is cut short. Slots and their jackpot are bounded by their own maths instead.",
  Fields: ({ form }) => (
    <WholeAmountInput
      label="Most that one bet may pay"
      description="From 1,000 to 1,000,000,000."
      {...form.getInputProps("amount")}
    />
  ),
});

type Sports = { liabilityCap: number; offersCashOut: boolean; cashOutFeePercent: number };

export const sportsSection = defineSection<Sports>({
  name: "sports",
  title: "Sports liability and cash-out",
  help: "The cap is for every fixture that has none of its own. It is on what a selection could pay, less the open stakes on its market. An accumulator counts in full against each of its legs.",
  Fields: ({ form }) => (
    <>
      <WholeAmountInput
        label="Most that one selection may lose you"
        description="From 100 to 1,000,000,000."
        {...form.getInputProps("liabilityCap")}
      />
      <Checkbox
        label="Offer cash-out"
        {...form.getInputProps("offersCashOut", { type: "checkbox" })}
      />
      <TypedNumberInput
        w={280}
        label="Cash-out fee, in percent"
        description="A whole number from 0 to 20, off the bet's fair worth."
        {...form.getInputProps("cashOutFeePercent")}
      />
    </>
  ),
});
