import { Divider, MultiSelect, SimpleGrid, Switch, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { CashierSettings } from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineSection, type FieldsProps } from "./section-form.tsx";

type Name = keyof CashierSettings;

const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, "0")}:00`,
}));

function CashierFields({ form }: FieldsProps<CashierSettings>): ReactNode {
  const { symbol } = useFormat();
  const amount = (name: Name, label: string, description: string): ReactNode => (
    <TextInput
      label={label}
      description={description}
      leftSection={symbol}
      {...form.getInputProps(name)}
    />
  );
  const number = (name: Name, label: string, description: string): ReactNode => (
    <TypedNumberInput label={label} description={description} {...form.getInputProps(name)} />
  );
  const toggle = (name: Name, label: string): ReactNode => (
    <Switch label={label} {...form.getInputProps(name, { type: "checkbox" })} />
  );

  return (
    <>
      <SimpleGrid cols={2}>
        {amount("dailyAmount", "Most withdrawn a day", "For each player.")}
        {number("dailyCount", "Withdrawals a day", "From 1 to 100.")}
        {amount(
          "secondApproverAbove",
          "Second approver above",
          "Over 24 hours: withdrawals, credits by hand, vouchers.",
        )}
        {number(
          "pauseHours",
          "Pause after a change, in hours",
          "Of a password, phone or payout account. Up to 168.",
        )}
      </SimpleGrid>
      {toggle("mayCancel", "Players may cancel a withdrawal until it is approved")}
      <Divider label="Automatic approval" labelPosition="left" />
      {toggle("autoApprove", "Approve withdrawals that meet these rules and have no warning")}
      <SimpleGrid cols={2}>
        {amount(
          "autoApproveUpTo",
          "Up to",
          "The player's withdrawals of the last 24 hours together.",
        )}
        {number("autoApproveAfterDays", "Member for at least, in days", "Up to 365.")}
      </SimpleGrid>
      {toggle("autoApproveKnownAccountsOnly", "Only to an account that has been paid before")}
      <Divider label="Payments report" labelPosition="left" />
      <MultiSelect
        label="Shifts begin at"
        description="One to six times, in the site's time zone."
        data={HOURS}
        maxValues={6}
        error={form.errors.shiftStarts}
        value={form.values.shiftStarts.map(String)}
        onChange={(hours) => form.setFieldValue("shiftStarts", hours.map(Number))}
      />
    </>
  );
}

export const cashierSection = defineSection<CashierSettings>({
  name: "cashier",
  title: "Cashier",
  help: "Rules for every withdrawal. Each method's own limits and fees are under Payments.",
  Fields: CashierFields,
});
