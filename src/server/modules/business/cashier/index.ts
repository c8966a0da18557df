export { applyPaymentReport, checkPayment } from "./apply-payment-report.ts";
export { paymentsMatchLedger } from "./ledger-checks.ts";
export { listMethods, saveMethod } from "./methods.ts";
export { sumDepositsSince } from "./move-deposit.ts";
export { saveReceipt, submitTransfer } from "./own-deposits.ts";
export { savePayoutAccount } from "./payout-accounts.ts";
export { presentWithdrawal } from "./present-payments.ts";
export type {
  PaymentProvider,
  PaymentReport,
  PayoutReport,
  PayoutRequest,
  Settlement,
} from "./providers.ts";
export { readWithdrawalOverview } from "./read-withdrawal-overview.ts";
export { reconcileDay } from "./reconcile.ts";
export { requestWithdrawal } from "./request-withdrawal.ts";
export { mountCashier } from "./routes.ts";
export { checkPayout } from "./send-payout.ts";
export { sendTransfer } from "./send-transfer.ts";
export { cashierSettings } from "./settings.ts";
export { startDeposit } from "./start-deposit.ts";
export { waiveTurnover } from "./turnover.ts";
export { createVoucherBatch, readVoucherCodes } from "./voucher-batches.ts";
export { workOnWithdrawal } from "./work-on-withdrawal.ts";
