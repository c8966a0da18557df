export { loadActiveSeeds, readRoundFloats } from "./active-seeds.ts";
export {
  type BeaconColumns,
  type BeaconRelay,
  type Beacons,
  collectSignatures,
  fetchSignature,
  isBeaconDown,
  isBeaconReachable,
  mountBeacons,
  type NamedBeacon,
  nameBeacon,
  presentBeacon,
} from "./beacon.ts";
export { commitSeed } from "./commit-seed.ts";
export {
  createSeedPairs,
  readSeedPair,
  readSeedPairs,
  replaceSeedPairs,
  retireSeedPairs,
  rotateSeedPairs,
} from "./seed-pairs.ts";
export { seedNotRevealed, sharedProofOf } from "./shared-proof.ts";
