import { renewEverySeed } from "../renew-every-seed.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withExistingSite } from "./with-platform.ts";

export async function renewSeeds(flags: Flags): Promise<void> {
  const members = await withExistingSite(configFrom(flags), renewEverySeed);
  console.log(`${members} members have new seeds.`);
}
