export { answerOffer, offerContract } from "./contracts.ts";
export { commissionsMatchLedger } from "./ledger-checks.ts";
export { promoteDownline } from "./move-member.ts";
export { checkVipCeiling, setRatesByStaff, setSubAgentRates } from "./rates.ts";
export { sliceByTeams } from "./roll-up.ts";
export { mountAgents } from "./routes.ts";
export { agentSettings } from "./settings.ts";
export { settleCommissions } from "./settle.ts";
export { findDirectDownline, joinTeam, requireAgent } from "./tree.ts";
