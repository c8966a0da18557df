import * as contract from "#contract/sports";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { cashOut } from "./cash-out.ts";
import { listOwnBets } from "./list-own-bets.ts";
import { placeSportsBet } from "./place-sports-bet.ts";
import { listFixtures, listResults, quoteSelections } from "./read-fixtures.ts";

export function routeSports(router: Router, platform: Platform): void {
  router.route(contract.listFixtures, ({ query }) => listFixtures(platform, query));
  router.route(contract.listResults, ({ query }) => listResults(platform, query));
  router.route(contract.quoteSelections, ({ query }) => quoteSelections(platform, query.ids));
  router.route(contract.placeSportsBet, ({ caller, body, retryKey }) =>
    placeSportsBet(platform, caller, body, retryKey),
  );
  router.route(contract.listSportsBets, ({ caller, query }) =>
    listOwnBets(platform, caller.id, query),
  );
  router.route(contract.cashOutBet, ({ caller, body, retryKey }) =>
    cashOut(platform, caller.id, body, retryKey),
  );
}
