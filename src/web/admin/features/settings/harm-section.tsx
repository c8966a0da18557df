import { Switch } from "@mantine/core";
import type { z } from "zod";
import type { harmSchema } from "#contract/harm";
import { type NumberFields, NumberGrid } from "./number-grid.tsx";
import { defineSection } from "./section-form.tsx";

type Rules = z.output<typeof harmSchema>;

const fields: NumberFields<Exclude<keyof Rules, "enabled">> = {
  chasingDeposits: ["Deposits that chase losses", "In 24 hours, each after losing the one before."],
  risingTimes: ["Rising stakes, times", "A day's stakes this week, against the month before."],
  longNights: ["Long nights", "In 7 days, with 3 hours' play between midnight and 6."],
  failedDeposits: ["Failed deposits", "In 24 hours."],
  cancelledWithdrawals: ["Cancelled withdrawals", "In 7 days."],
  smallestAmount: ["Smallest amount", "Chasing and rising stakes count from this whole amount."],
};

export const harmSection = defineSection<Rules>({
  name: "harm",
  title: "Signs of harm",
  help: "Any one sign flags a player, who then gets no offers or marketing until staff lift the flag.",
  Fields: ({ form }) => (
    <>
      <Switch
        label="Look for signs of harm"
        {...form.getInputProps("enabled", { type: "checkbox" })}
      />
      <NumberGrid form={form} fields={fields} />
    </>
  ),
});
