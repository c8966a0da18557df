import * as fairness from "#contract/fairness";
import * as play from "#contract/play";
import { readSeedPairs } from "#modules/base/fairness";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { playRound } from "./play-round.ts";
import { rotateSeeds } from "./rotate-seeds.ts";
import { readJackpot } from "./show-jackpot.ts";
import { makeMove } from "./steps/make-move.ts";
import { readOpenRound } from "./steps/open-round.ts";

export function routeGames(router: Router, platform: Platform): void {
  const { db, keyring } = platform;

  router.route(play.playRound, ({ caller, body, retryKey }) =>
    playRound(platform, caller, body, retryKey),
  );

  router.route(play.makeMove, ({ caller, body, retryKey }) =>
    makeMove(platform, caller.id, body, retryKey),
  );

  router.route(play.readOpenRound, ({ caller, query }) =>
    readOpenRound(platform, caller.id, query.gameId),
  );

  router.route(play.readJackpot, ({ caller }) => readJackpot(platform, caller.id));

  router.route(fairness.readSeeds, ({ caller }) => readSeedPairs(db, keyring, caller.id));

  router.route(fairness.rotateSeeds, async ({ caller, body }) => {
    const refusal = await rotateSeeds(platform, caller.id, body.clientSeed || undefined);
    return refusal ?? readSeedPairs(db, keyring, caller.id);
  });
}
