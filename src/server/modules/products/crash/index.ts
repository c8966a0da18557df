export { mountCrash } from "./mount.ts";
export { proveCrashRound, readCrashSeeds } from "./read-round.ts";
