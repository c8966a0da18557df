export { sumDepositsSince } from "./activity.ts";
export { mountCompliance } from "./routes.ts";
export { alertSettings } from "./watch-payments.ts";
