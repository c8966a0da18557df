export { buyTicket } from "./buy-ticket.ts";
export { waitsForStaff } from "./draw-report.ts";
export { listGameRules, saveGameRules } from "./game-rules.ts";
export { listGames as listLotteryGames } from "./list-games.ts";
export { readTicket } from "./read-tickets.ts";
export { mountLottery } from "./routes.ts";
export { prizeModeOf } from "./rules.ts";
export { completeDueDraws } from "./run-draws.ts";
