export { loadActiveSeeds, readRoundFloats } from "./active-seeds.ts";
export { commitSeed } from "./commit-seed.ts";
export { createSeedPairs, readSeedPair, readSeedPairs, rotateSeedPairs } from "./seed-pairs.ts";
