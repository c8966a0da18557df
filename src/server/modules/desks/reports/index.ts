export { mountReports } from "./mount.ts";
export { saveRates } from "./regulator-rates.ts";
