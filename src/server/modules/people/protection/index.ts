export { checkDeposit, readBreak } from "./check-deposit.ts";
export {
  type BetGuard,
  checkMayOpenGame,
  countEndedBets,
  countReversedBets,
  loadBetGuard,
} from "./guard-bets.ts";
export { mayGetMarketing, savePreferences } from "./preferences.ts";
export { importList } from "./restricted/import-list.ts";
export { mountProtection } from "./routes.ts";
export { setLimit } from "./set-limit.ts";
export { protectionSettings } from "./settings.ts";
export { startExclusion } from "./take-break.ts";
