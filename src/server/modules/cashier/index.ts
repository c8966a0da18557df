export { applyPaymentReport } from "./apply-payment-report.ts";
export type { PaymentGateway } from "./gateway.ts";
export { mountCashier } from "./routes.ts";
export { startDeposit } from "./start-deposit.ts";
