export { jackpotsMatchRounds, readRealJackpot } from "./jackpot.ts";
export { paceSettings } from "./pace.ts";
export { playRound } from "./play-round.ts";
export { houseGames, stepGames } from "./registry.ts";
export { renewAllSeeds } from "./rotate-seeds.ts";
export { mountGames } from "./routes.ts";
