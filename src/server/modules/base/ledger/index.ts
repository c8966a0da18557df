export { type Books, openBooks } from "./books.ts";
export { checkAndSeal } from "./checks/check-and-seal.ts";
export {
  type Audit,
  type LedgerCheck,
  type Source,
  type Tally,
  totalOf,
} from "./checks/tallies.ts";
export { type LedgerReport, verifyLedger, verifySeal } from "./checks/verify-ledger.ts";
export { barGifts, setFreezes } from "./freezes.ts";
export { closeHold, placeHold } from "./holds.ts";
export { moveMoney, saveAndAnnounce } from "./move-money.ts";
export { readAmount } from "./read-amount.ts";
export { readWallets } from "./read-wallets.ts";
export { insufficientBalance, withdrawalsFrozen } from "./refusals.ts";
export {
  deleteOldRetryKeys,
  isKeyUsed,
  loadRetryKeys,
  memberCaller,
  type Retry,
  type RoundAnswer,
  retryOf,
  staffCaller,
} from "./retry-keys.ts";
export { type Book, type Line, spendable, type Transfer, type Wallet } from "./rules.ts";
export { openImportedWallets, openPool, openWallet, readWallet } from "./store.ts";
export { underWalletLock } from "./under-wallet-lock.ts";
