export { jackpotsAudit, readRealJackpot, voidJackpotWin } from "./jackpot.ts";
export { mountHouseGames } from "./mount.ts";
export { paceSettings } from "./pace.ts";
export { playRound } from "./play-round.ts";
export { renewMemberSeeds } from "./rotate-seeds.ts";
