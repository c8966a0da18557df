import { MultiSelect, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { z } from "zod";
import type {
  alertsSchema,
  deadlinesSchema,
  identitySchema,
  protectionSchema,
} from "#contract/protection-settings";
import { REALITY_MINUTES } from "#maths/limits";
import { Rows } from "../../ui/rows.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineDatedSection } from "./dated-section.tsx";
import { Choice, OptionalText } from "./fields.tsx";
import { type NumberFields, NumberGrid } from "./number-grid.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

const USUAL_MONTHS = [6, 12, 24, 36, 60, 120, 1200];

export const identitySection = defineSection<z.output<typeof identitySchema>>({
  name: "identity",
  title: "Identity check",
  help: "A withdrawal always needs a verified identity.",
  Fields: ({ form }) => (
    <>
      <Choice
        label="Players verify their identity"
        choices={{
          play: "Before any real-money bet or deposit",
          deposit: "Before the first deposit",
          withdrawal: "Before the first withdrawal",
        }}
        {...form.getInputProps("requiredBefore")}
      />
      <OptionalText
        type="date"
        label="All facts are needed from"
        description="Place of birth, permanent address, employer and the ID's expiry. Empty leaves them optional."
        {...form.getInputProps("allFactsFrom")}
      />
    </>
  ),
});

type Protection = z.output<typeof protectionSchema>;

function ProtectionFields({ form }: FieldsProps<Protection>): ReactNode {
  const { exclusionMonths, realityMinutes } = form.values;
  const lengths = [...new Set([...USUAL_MONTHS, ...exclusionMonths])].map((months) => ({
    value: String(months),
    label: months > 12 && months % 12 === 0 ? `${months / 12} years` : `${months} months`,
  }));
  return (
    <>
      <MultiSelect
        label="Lengths of self-exclusion"
        data={lengths}
        maxValues={6}
        value={exclusionMonths.map(String)}
        error={form.errors.exclusionMonths}
        onChange={(values) =>
          form.setValues({
            exclusionMonths: values.map(Number).sort((first, second) => first - second),
          })
        }
      />
      <SimpleGrid cols={2}>
        <TypedNumberInput
          label="Hours before a limit can be raised"
          description="From 24 to 720."
          {...form.getInputProps("raiseWaitHours")}
        />
        <NativeSelect
          label="Minutes between reality checks"
          description="Until a player picks another interval."
          data={REALITY_MINUTES.map(String)}
          value={realityMinutes}
          onChange={({ target }) =>
            form.setValues({ realityMinutes: REALITY_MINUTES[target.selectedIndex] })
          }
        />
      </SimpleGrid>
      <Rows form={form} field="helpLinks" noun="help link" most={8} blank={{ name: "", url: "" }}>
        {(row) => (
          <>
            <TextInput
              label="Name"
              flex={1}
              maxLength={80}
              {...form.getInputProps(`${row}.name`)}
            />
            <TextInput label="Link" flex={1} {...form.getInputProps(`${row}.url`)} />
          </>
        )}
      </Rows>
    </>
  );
}

export const protectionSection = defineSection<Protection>({
  name: "protection",
  title: "Safer play",
  help: "Check that each help link works in your country. A link starts with https:// or tel:.",
  Fields: ProtectionFields,
});

type Alerts = z.output<typeof alertsSchema>;

const alertFields: NumberFields<keyof Alerts> = {
  largeAmount: ["Threshold", "For one payment, or a day's deposits or withdrawals together."],
  windowDays: ["Days to look back", "For the two rules below. From 1 to 90."],
  nearPercent: ["Just below, in percent", "From this share of the threshold. From 10 to 99."],
  nearCount: ["Payments just below", "So many of them raise an alert. From 2 to 50."],
  littlePlayFrom: ["Little play: from deposits of", "Smaller totals never raise this alert."],
  littlePlayPercent: ["Little play, in percent", "Stakes under this share of those deposits."],
};

export const alertSection = defineSection<Alerts>({
  name: "alerts",
  title: "Compliance alerts",
  help: "Amounts are whole. A change applies to later payments. A shared ID or payout account always alerts.",
  Fields: ({ form }) => <NumberGrid form={form} fields={alertFields} />,
});

export const deadlineSection = defineDatedSection<z.output<typeof deadlinesSchema>>({
  name: "deadlines",
  title: "Deadlines and retention",
  help: "A closed account is anonymised for good once its years are over, so shorten them with care.",
  labels: {
    reportWorkingDays: "Working days to report",
    requestDays: "Days to answer a request",
    retentionYears: "Years to keep records",
  },
});
