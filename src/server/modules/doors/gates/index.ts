export { systemStatusOf } from "./gates.ts";
export { mountSystem } from "./mount.ts";
