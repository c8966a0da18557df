export { askForRecovery, openMemberCase } from "./open-case.ts";
export { mountSupport } from "./routes.ts";
