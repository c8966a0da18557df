import * as contract from "#contract/admin/protection";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkList, importList, sampleList, summariseList } from "./import-list.ts";
import { decideMatch, listMatches } from "./review-matches.ts";

export function mountRestrictedList(router: Router, platform: Platform): void {
  const { db } = platform;

  router.raw(contract.sampleRestrictedList, sampleList);
  router.route(contract.readRestrictedList, ({ query }) => summariseList(db, query.list));
  router.route(contract.checkRestrictedList, ({ body, query }) => checkList(platform, body, query));
  router.route(contract.importRestrictedList, ({ caller, body, query }) =>
    importList(platform, caller, body, query),
  );
  router.route(contract.listMatches, ({ query }) => listMatches(db, query));
  router.route(contract.decideMatch, ({ caller, params, body }) =>
    decideMatch(platform, caller, BigInt(params.id), body),
  );
}
