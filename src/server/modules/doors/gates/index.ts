export { systemStatusOf } from "./gates.ts";
export { mountSystem } from "./routes.ts";
