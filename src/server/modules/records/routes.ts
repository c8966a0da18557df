import * as history from "#contract/bet-history";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listRounds, readRound } from "./bet-history.ts";

export function mountRecords(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(history.listRounds, ({ caller, query }) => listRounds(db, caller.id, query));

  router.route(history.readRound, ({ caller, params }) =>
    readRound(platform, caller.id, BigInt(params.roundId)),
  );
}
