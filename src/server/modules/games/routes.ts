import * as fairness from "#contract/fairness";
import * as play from "#contract/play";
import { addListings } from "#modules/catalog";
import { readSeedPairs } from "#modules/fairness";
import { column } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { openJackpots, readJackpot } from "./jackpot.ts";
import { playRound } from "./play-round.ts";
import { houseGames, houseStudios } from "./registry.ts";
import { rotateSeeds } from "./rotate-seeds.ts";

export async function mountGames(router: Router, platform: Platform): Promise<void> {
  const { db, keyring } = platform;
  await addListings(db, houseStudios, column(houseGames, "listing"));
  await openJackpots(db);

  router.route(play.playRound, ({ caller, body, retryKey }) =>
    playRound(platform, caller, body, retryKey),
  );

  router.route(play.readJackpot, ({ caller }) => readJackpot(db, caller.id));

  router.route(fairness.readSeeds, ({ caller }) => readSeedPairs(db, keyring, caller.id));

  router.route(fairness.rotateSeeds, async ({ caller, body }) => {
    const refusal = await rotateSeeds(platform, caller.id, body.clientSeed || undefined);
    return refusal ?? readSeedPairs(db, keyring, caller.id);
  });
}
