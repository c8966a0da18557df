export { tableListings } from "./listings.ts";
export { placeChips } from "./place-chips.ts";
export { readTableSeeds } from "./read-round.ts";
export { readTable } from "./read-table.ts";
export { mountTables } from "./routes.ts";
export { runDueRounds } from "./run-rounds.ts";
