export { loadActiveSeeds } from "./active-seeds.ts";
export { createSeedPairs, readSeedPair, readSeedPairs, rotateSeedPairs } from "./seed-pairs.ts";
