export { requestAdjustment } from "./adjust-balance.ts";
export { mountCorrections } from "./admin-routes.ts";
export { readVoidability } from "./read-voids.ts";
export { noSuchPlayer, noSuchRound } from "./refusals.ts";
export { findRound, type NamedRound, namedRounds } from "./store.ts";
export { endingRound, endRound } from "./void-round.ts";
