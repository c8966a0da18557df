import { SimpleGrid } from "@mantine/core";
import type { z } from "zod";
import type { riskSchema } from "#contract/admin/risk";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { defineSection } from "./section-form.tsx";

type Rules = z.output<typeof riskSchema>;

const fields: Record<keyof Rules, [label: string, description: string]> = {
  clusterSize: ["Accounts in a cluster", "Joined by a device, phone, ID or payout account."],
  offerAmount: ["Offer abuse, from", "What the offers gave, as a whole amount."],
  chipAmount: ["Chips one way, from", "What one card player lost to another."],
  oppositeRounds: ["Opposite bets", "Rounds or markets with linked accounts on both sides."],
  closingBets: ["Closing price: selections", "The fewest by which a bettor is judged."],
  closingEdgePercent: ["Closing price: edge, in percent", "How far they beat it on average."],
};

export const riskSection = defineSection<Rules>({
  name: "risk",
  title: "Risk queue",
  help: "Every hour, these rules look at the last 30 days of each player who was active lately.",
  Fields: ({ form }) => (
    <SimpleGrid cols={2}>
      {Object.entries(fields).map(([name, [label, description]]) => (
        <TypedNumberInput
          key={name}
          label={label}
          description={description}
          {...form.getInputProps(name)}
        />
      ))}
    </SimpleGrid>
  ),
});
