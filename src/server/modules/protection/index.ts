export { checkDeposit, readBreak } from "./check-deposit.ts";
export { protectionSettings } from "./settings.ts";
