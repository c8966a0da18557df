export { findRisks } from "./find-risks.ts";
export { mountRisk } from "./mount.ts";
export { riskSettings } from "./settings.ts";
