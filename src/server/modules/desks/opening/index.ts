export { type LaunchServices, runChecklist } from "./checklist.ts";
export { mountOpening } from "./mount.ts";
