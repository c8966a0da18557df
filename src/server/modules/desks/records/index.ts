export { mountRecords } from "./mount.ts";
