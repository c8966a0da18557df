export { readHealth } from "./read-health.ts";
export { mountHealth } from "./routes.ts";
