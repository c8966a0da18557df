export { closeRounds, type Ending } from "./close-rounds.ts";
export { roundsMatchLedger } from "./ledger-checks.ts";
export { checkMaximumWin, maximumWinSettings } from "./maximum-win.ts";
export { payFurther } from "./pay-further.ts";
export { placeBet } from "./place-bet.ts";
export type { Batch, Bet, Decision, Product, Receipt, Result } from "./product.ts";
export { type Grounds, reverseRounds } from "./reverse-rounds.ts";
export { findOpenSeededRound, type Round } from "./store.ts";
export { cashStaked, cashStakedAfter, lastFinishedRoundId } from "./turnover.ts";
