import type { z } from "zod";
import type { offerCapsSchema, withholdingSchema } from "#contract/tax-settings";
import { defineDatedSection } from "./dated-section.tsx";

export const withholdingSection = defineDatedSection<z.output<typeof withholdingSchema>>({
  name: "withholding",
  title: "Tax on jackpots",
  help: "A jackpot above the amount is taxed from its first peso, and the game's rules say so.",
  labels: { percent: "Withheld, in percent", above: "On a jackpot above (whole amount)" },
});

export const offerCapSection = defineDatedSection<z.output<typeof offerCapsSchema>>({
  name: "offerCaps",
  title: "Caps on offers",
  help: "A cashback promotion or a VIP rebate above its cap is refused.",
  labels: {
    cashbackPercent: "Cashback, % of net losses",
    turnoverPercent: "Rebate, % of turnover",
  },
});
