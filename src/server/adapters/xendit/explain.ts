const MEANINGS: Record<string, string> = {
  INSUFFICIENT_BALANCE: "the site's balance at Xendit is too low, so top it up",
  INVALID_API_KEY: "it does not know XENDIT_SECRET_KEY",
  REQUEST_FORBIDDEN_ERROR: "the key needs Money-in Write, Money-out Write and Transaction Read",
  RATE_LIMIT_EXCEEDED: "it is being asked too often",
  LOCKED: "it has locked the payout",
  PENDING_COMPLIANCE_ASSESSMENT: "its compliance team is looking at the payout",
  COMPLIANCE_REJECTED: "its compliance team refused the payout",
};

/** One of Xendit's codes or statuses, as a sentence for staff. */
export function explain(code: string): string {
  const meaning = MEANINGS[code];
  return `Xendit answered ${code.slice(0, 100)}${meaning ? `: ${meaning}` : ""}.`;
}
