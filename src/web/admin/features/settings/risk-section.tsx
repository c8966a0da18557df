import type { z } from "zod";
import type { riskSchema } from "#contract/admin/risk";
import { type NumberFields, NumberGrid } from "./number-grid.tsx";
import { defineSection } from "./section-form.tsx";

type Rules = z.output<typeof riskSchema>;

const fields: NumberFields<keyof Rules> = {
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
  Fields: ({ form }) => <NumberGrid form={form} fields={fields} />,
});
