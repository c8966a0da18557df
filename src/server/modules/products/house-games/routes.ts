import * as fairness from "#contract/fairness";
import * as play from "#contract/play";
import { readSeedPairs } from "#modules/base/fairness";
import { addListings } from "#modules/people/catalogue";
import { column } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { openJackpots, readJackpot } from "./jackpot.ts";
import { playRound } from "./play-round.ts";
import { houseGames, houseStudios, stepGames } from "./registry.ts";
import { rotateSeeds } from "./rotate-seeds.ts";
import { endLeftRounds } from "./steps/end-left-rounds.ts";
import { makeMove } from "./steps/make-move.ts";
import { readOpenRound } from "./steps/open-round.ts";

export async function mountGames(router: Router, platform: Platform): Promise<void> {
  const { db, keyring } = platform;
  await addListings(db, houseStudios, column([...houseGames, ...stepGames], "listing"));
  await openJackpots(db);
  endLeftRounds(platform);

  router.route(play.playRound, ({ caller, body, retryKey }) =>
    playRound(platform, caller, body, retryKey),
  );

  router.route(play.makeMove, ({ caller, body, retryKey }) =>
    makeMove(platform, caller.id, body, retryKey),
  );

  router.route(play.readOpenRound, ({ caller, query }) =>
    readOpenRound(platform, caller.id, query.gameId),
  );

  router.route(play.readJackpot, ({ caller }) => readJackpot(db, caller.id));

  router.route(fairness.readSeeds, ({ caller }) => readSeedPairs(db, keyring, caller.id));

  router.route(fairness.rotateSeeds, async ({ caller, body }) => {
    const refusal = await rotateSeeds(platform, caller.id, body.clientSeed || undefined);
    return refusal ?? readSeedPairs(db, keyring, caller.id);
  });
}
