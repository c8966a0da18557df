export { mountTables } from "./mount.ts";
export { placeChips } from "./place-chips.ts";
export { findNettedBets, proveTableRound, readTableSeeds } from "./read-round.ts";
export { readTable } from "./read-table.ts";
export { runDueRounds } from "./run-rounds.ts";
