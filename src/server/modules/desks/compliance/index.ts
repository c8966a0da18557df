export { openCaseOn } from "./gather-case.ts";
export { mountCompliance } from "./mount.ts";
export { alertSettings } from "./watch-payments.ts";
