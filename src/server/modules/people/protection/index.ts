export { bringSafeguards } from "./bring-safeguards.ts";
export { changeSafeguards, type Subject } from "./change-safeguards.ts";
export { checkDeposit, type DepositedSince } from "./check-deposit.ts";
export { closeAccount, reopenAccount } from "./close-account.ts";
export {
  type BetGuard,
  checkMayOpenGame,
  countEndedBets,
  countReversedBets,
  loadBetGuard,
} from "./guard-bets.ts";
export { mountProtection } from "./mount.ts";
export { noteConsentAtSignUp, savePreferences } from "./preferences.ts";
export { readProtection, readProtectionForStaff } from "./read-protection.ts";
export { hasUsedUpLimit, readBreak, readStop } from "./read-stop.ts";
export { refreshFingerprints } from "./restricted/fingerprints.ts";
export { importList } from "./restricted/import-list.ts";
export { screenMembers } from "./restricted/screen-members.ts";
export type { Break } from "./rules.ts";
export { answerRaise, setLimit } from "./set-limit.ts";
export { protectionSettings } from "./settings.ts";
export { answerRealityCheck, readSitting, readSittings } from "./sitting.ts";
export { checkMayGetOffers, findFlagged, mayGetMarketing, setFlagged } from "./spare-offers.ts";
export { exclusionOf, startBreak, timeOutOf } from "./take-break.ts";
export { ownStakeOf } from "./tally.ts";
