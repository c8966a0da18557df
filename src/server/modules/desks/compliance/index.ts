export { mountCompliance } from "./routes.ts";
export { alertSettings } from "./watch-payments.ts";
