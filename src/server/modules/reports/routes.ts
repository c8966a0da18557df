import * as history from "#contract/bet-history";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listRounds, readRound } from "./bet-history.ts";
import { rollUpDailyPlay } from "./daily-play.ts";

export function mountReports(router: Router, platform: Platform): void {
  const { db, outbox, config } = platform;

  outbox.consume("rounds.settled", (tx, batches) => {
    const roundIds = batches.flatMap((batch) => batch.roundIds);
    return rollUpDailyPlay(tx, roundIds, config.timeZone);
  });

  router.route(history.listRounds, ({ caller, query }) => listRounds(db, caller.id, query));

  router.route(history.readRound, ({ caller, params }) =>
    readRound(platform, caller.id, BigInt(params.roundId)),
  );
}
