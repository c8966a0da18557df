import { renewAllSeeds } from "#modules/products/house-games";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withPlatform } from "./with-platform.ts";
import { withSiteDatabase } from "./with-site-database.ts";

export async function renewSeeds(flags: Flags): Promise<void> {
  const config = configFrom(flags);
  // A mistyped folder must not become a new site.
  await withSiteDatabase(config, async () => undefined);

  const { renewed, inRound } = await withPlatform(config, renewAllSeeds);
  console.log(`${renewed} members have new seeds.`);
  if (inRound.length === 0) return;
  console.error(
    `These are in an unfinished round and keep theirs: ${inRound.join(", ")}. Lock them, and run this again once the rounds have ended.`,
  );
  process.exitCode = 1;
}
