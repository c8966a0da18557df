export { addListings, coverOf, listingsOf } from "./add-listings.ts";
export { findGame } from "./find-game.ts";
export { listVendors } from "./list-vendors.ts";
export { mountCatalog } from "./mount.ts";
export { categorySettings, offeredGames } from "./offered-games.ts";
export { recordRecentGame } from "./recent-games.ts";
export { gameUnavailable, loadStakeLimits, type StakeLimits } from "./stake-limits.ts";
export type { GameListing, VendorListing } from "./store.ts";
export { keepAggregators, type SyncedListing, syncListings } from "./sync-listings.ts";
