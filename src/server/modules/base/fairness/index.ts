export { loadActiveSeeds, readRoundFloats } from "./active-seeds.ts";
export { commitSeed } from "./commit-seed.ts";
export {
  createSeedPairs,
  readSeedPair,
  readSeedPairs,
  replaceSeedPairs,
  rotateSeedPairs,
} from "./seed-pairs.ts";
