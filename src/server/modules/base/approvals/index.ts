export type { Approval, Threshold } from "./approval.ts";
export { approve, confirm, discard, groundsOf, lapse, propose } from "./decide.ts";
export { findWaiting, isWaiting, shownProposal } from "./store.ts";
export { adjustmentSettings, givingOrTaking } from "./thresholds.ts";
