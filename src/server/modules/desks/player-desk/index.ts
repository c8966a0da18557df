export { requestAdjustment } from "./adjust-balance.ts";
export { mountPlayers } from "./admin-routes.ts";
export { addNote, setTag } from "./annotate-player.ts";
