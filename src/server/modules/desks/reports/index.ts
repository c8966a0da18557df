export { mountReports } from "./mount.ts";
export { saveRates } from "./regulator-rates.ts";
export { readStatement, signMonth } from "./sign-month.ts";
