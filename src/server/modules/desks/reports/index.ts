export { saveRates } from "./regulator-rates.ts";
export { mountReports } from "./routes.ts";
