export { mountHealth } from "./mount.ts";
export { readHealth } from "./read-health.ts";
export { verifyEverything } from "./verify-everything.ts";
