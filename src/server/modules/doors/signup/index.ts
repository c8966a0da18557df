export { checkEligibility } from "./check-eligibility.ts";
export { openAccount } from "./open-account.ts";
export { mountSignup } from "./routes.ts";
