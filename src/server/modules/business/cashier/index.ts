export { applyPaymentReport, checkPayment } from "./deposits/apply-payment-report.ts";
export { sumDepositsSince } from "./deposits/move-deposit.ts";
export { saveReceipt, submitTransfer } from "./deposits/own-deposits.ts";
export { isFirstDeposit, paidDepositsOf, sumPaidDeposits } from "./deposits/paid-deposits.ts";
export { startDeposit } from "./deposits/start-deposit.ts";
export { cancelUnpaidDeposits, checkNoDepositWithStaff } from "./deposits/stop-deposits.ts";
export { paymentsMatchLedger } from "./ledger-checks.ts";
export { listMethods, saveMethod } from "./methods.ts";
export { mountCashier } from "./mount.ts";
export { presentWithdrawal } from "./present-payments.ts";
export {
  type Bank,
  type DeclaredMethod,
  type OpenedPayment,
  type PaymentProvider,
  type PaymentReport,
  type PayoutReport,
  type PayoutRequest,
  ProviderError,
  type Settlement,
  USUAL_PAYOUTS,
} from "./providers.ts";
export { reconcileDay } from "./reconcile.ts";
export { cashierSettings } from "./settings.ts";
export { importStatement } from "./statements/import-statement.ts";
export { findDeposit } from "./store.ts";
export { createVoucherBatch, readVoucherCodes } from "./vouchers/voucher-batches.ts";
export { bringToCashier, type OldPayoutAccount } from "./withdrawals/bring-accounts.ts";
export {
  type AccountSealer,
  accountSealer,
  readAccountNumber,
  savePayoutAccount,
} from "./withdrawals/payout-accounts.ts";
export { readWithdrawalOverview } from "./withdrawals/read-withdrawal-overview.ts";
export { waitsForCompliance } from "./withdrawals/release-withdrawal.ts";
export { requestWithdrawal } from "./withdrawals/request-withdrawal.ts";
export { checkPayout } from "./withdrawals/send-payout.ts";
export { sendTransfer } from "./withdrawals/send-transfer.ts";
export { owedTurnover, releaseTurnover, waiveTurnover } from "./withdrawals/turnover.ts";
export { workOnWithdrawal } from "./withdrawals/work-on-withdrawal.ts";
