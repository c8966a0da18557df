export { bringTeams, leaveTeams } from "./bring-teams.ts";
export { roomForRebate } from "./ceiling.ts";
export { answerOffer, offerContract } from "./contracts.ts";
export { commissionsMatchLedger } from "./ledger-checks.ts";
export { mountAgents } from "./mount.ts";
export { MOST_LEVELS, promoteDownline } from "./move-member.ts";
export { checkVipCeiling, setRatesByStaff, setSubAgentRates } from "./rates.ts";
export { agentSettings } from "./settings.ts";
export { settleCommissions } from "./settle.ts";
export {
  directAgentOf,
  findDirectDownline,
  isPlacedBelow,
  joinTeam,
  requireAgent,
} from "./tree.ts";
