import { riskSchema } from "#contract/admin/risk";
import { defineSection } from "#modules/base/settings";

export const riskSettings = defineSection("risk", riskSchema, () => ({
  clusterSize: 3,
  offerAmount: 500,
  chipAmount: 5_000,
  oppositeRounds: 3,
  closingBets: 10,
  closingEdgePercent: 3,
}));
