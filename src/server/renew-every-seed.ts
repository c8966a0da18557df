import { renewMemberSeeds } from "#modules/products/house-games";
import { renewDrawSeeds } from "#modules/products/lottery";
import { renewDecks } from "#modules/products/poker";
import { MINUTE } from "#platform/clock";
import { noteHistory, readHistory } from "#platform/database/history";
import type { Platform } from "#platform/platform";

/**
 * Replaces what decides future results, and gives the count of members. A shared round with bets
 * keeps the seed that they were promised: that is revealed only after its bets close by the clock,
 * which no restore turns back.
 */
export async function renewEverySeed(platform: Platform): Promise<number> {
  await renewDecks(platform);
  await renewDrawSeeds(platform);
  return renewMemberSeeds(platform);
}

/** A database that went back in time holds, as secrets, seeds and cards that players have seen. */
export async function renewSeedsAfterGoingBack(platform: Platform): Promise<void> {
  const check = (): Promise<void> => renewIfGoneBack(platform);
  await check();
  // A failover changes the database under a running site.
  platform.signals.onGap(() => platform.background.run("renew seeds", check));
  platform.background.repeat("renew seeds", MINUTE, check);
}

async function renewIfGoneBack(platform: Platform): Promise<void> {
  const { db, engine, log } = platform;
  const seen = await readHistory(db);
  if (seen.noted === seen.present) return;

  await engine.exclusively("renew seeds", async () => {
    const { noted, present } = await readHistory(db);
    if (noted !== null && noted !== present) {
      const members = await renewEverySeed(platform);
      log.warn({ members }, "The database was restored or recovered, so the seeds were renewed");
    }
    await noteHistory(db, present);
  });
}
