export { mountPlayerDesk } from "./admin-routes.ts";
export { addNote, setTag } from "./annotate-player.ts";
