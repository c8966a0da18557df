export { mountSupport } from "./mount.ts";
export { askForRecovery, openMemberCase } from "./open-case.ts";
