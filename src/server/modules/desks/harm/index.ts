export { flagPlayers } from "./flag-players.ts";
export { mountHarm } from "./mount.ts";
export { harmSettings } from "./settings.ts";
