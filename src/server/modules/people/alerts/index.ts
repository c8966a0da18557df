export { gatherAlert, gatherPayments, openCase, removePayment } from "./cases/gather.ts";
export { type ComplianceCase, noSuchCase } from "./cases/store.ts";
export { changeCase, closeCase, noteCase, planCase } from "./cases/work-on-case.ts";
export { deadlineSettings } from "./deadlines.ts";
export { noSuchAlert, noteAlert } from "./note-alert.ts";
export { hasOpenAlertOrCase, type NewAlert, raiseAlert } from "./store.ts";
