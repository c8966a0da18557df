import type { ContractKind } from "#contract/commissions";

export const contractNames: Record<ContractKind, string> = {
  daily: "Daily salary",
  hourly: "Hourly salary",
  dividend: "Dividend",
};
