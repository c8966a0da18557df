import type { CaseSummary } from "#contract/admin/support";

export const caseStatuses = [
  { value: "open", label: "Open" },
  { value: "answered", label: "Answered" },
  { value: "closed", label: "Closed" },
] as const;

export function describeCase({ kind, reference }: CaseSummary): string {
  const descriptions = {
    round: `Round ${reference}`,
    payment: `Payment ${reference}`,
    recovery: "Account recovery",
    feedback: `Feedback: ${reference}`,
  };
  return descriptions[kind];
}
