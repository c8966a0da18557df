export { buyTicket } from "./buy-ticket.ts";
export { waitsForStaff } from "./draw-report.ts";
export { listGameRules, saveGameRules } from "./game-rules.ts";
export { listGames as listLotteryGames } from "./list-games.ts";
export { mountLottery } from "./mount.ts";
export { renewDrawSeeds } from "./open-draws.ts";
export { readTicket } from "./read-tickets.ts";
export { prizeModeOf } from "./rules.ts";
export { completeDueDraws } from "./settle-tickets.ts";
