import type { CaseRow } from "#contract/admin/compliance-cases";

export const statusNames = { open: "Open", filed: "Filed", dismissed: "Closed without a report" };

export const reportNames = {
  covered: "Covered transactions",
  suspicious: "Suspicious transactions",
};

export function outcomeOf({ status, filingReference }: CaseRow): string {
  return filingReference ? `Filed under ${filingReference}` : statusNames[status];
}
