export { findTroubles } from "./figures.ts";
export { mountHealth } from "./mount.ts";
export { verifyEverything } from "./verify-everything.ts";
