import { renewAllSeeds } from "#modules/games";
import { systemClock } from "#platform/clock";
import { readConfig } from "#platform/config";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import { createLog } from "#platform/log";
import { closePlatform, openPlatform } from "#platform/platform";
import { environmentWith, type Flags } from "./flags.ts";
import { withSiteDatabase } from "./open-site-database.ts";

export async function renewSeeds(flags: Flags): Promise<void> {
  const config = readConfig(environmentWith(flags));
  // A mistyped folder must not become a new site.
  await withSiteDatabase(config, async () => undefined);
  const platform = await openPlatform(config, systemClock, createLog(config.logLevel));
  try {
    // Fails now if SECRET_KEYS is not the site's, which would seal seeds that the site cannot open.
    await payloadPublicKey(platform);
    const { renewed, inRound } = await renewAllSeeds(platform);
    console.log(`${renewed} members have new seeds.`);
    if (inRound.length === 0) return;
    console.error(
      `These are in an unfinished round and keep theirs: ${inRound.join(", ")}. Lock them, and run this again once the rounds have ended.`,
    );
    process.exitCode = 1;
  } finally {
    await closePlatform(platform);
  }
}
