export { answerOffer, offerContract } from "./contracts.ts";
export { commissionsMatchLedger } from "./ledger-checks.ts";
export { mountAgents } from "./mount.ts";
export { promoteDownline } from "./move-member.ts";
export { checkVipCeiling, setRatesByStaff, setSubAgentRates } from "./rates.ts";
export { agentSettings } from "./settings.ts";
export { settleCommissions } from "./settle.ts";
export { directAgentOf, findDirectDownline, isPlacedBelow, joinTeam, requireAgent } from "./tree.ts";
