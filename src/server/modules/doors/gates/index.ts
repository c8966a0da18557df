export { readCountryFile } from "./countries.ts";
export { systemStatusOf } from "./gates.ts";
export { mountGates } from "./mount.ts";
