import * as contract from "#contract/crash";
import { proveCrash } from "#contract/proofs";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { cashOut } from "./cash-out.ts";
import { lookAtCrash } from "./look-at-crash.ts";
import { proveCrashRound } from "./read-round.ts";
import { placeCrashBet } from "./take-bets.ts";

export function routeCrash(router: Router, platform: Platform): void {
  router.route(contract.readCrash, ({ caller, query }) =>
    lookAtCrash(platform, caller.id, query.seen),
  );
  router.route(contract.placeCrashBet, ({ caller, body, retryKey }) =>
    placeCrashBet(platform, caller, body, retryKey),
  );
  router.route(contract.cashOut, ({ caller, body }) => cashOut(platform, caller.id, body.round));
  router.route(proveCrash, ({ params }) => proveCrashRound(platform, params.round));
}
