export { mountAudit } from "./admin-routes.ts";
export { type Author, checkVersion, recordChange } from "./record-change.ts";
