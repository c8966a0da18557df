export { forfeitLateReturns, loadRunningBonuses, type RunningBonuses } from "./bonus-bets.ts";
export { readClubLabel } from "./club.ts";
export { listPromotions, savePromotion } from "./edit-promotion.ts";
export { joinPromotion } from "./join-promotion.ts";
export { rewardsMatchLedger } from "./ledger-checks.ts";
export { mountPromotions } from "./routes.ts";
export { referralSettings, vipSettings } from "./settings.ts";
