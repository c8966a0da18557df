import * as contract from "#contract/admin/protection";
import { barDetails } from "#modules/people/members";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readBreak } from "../check-deposit.ts";
import { checkList, countListed, importList } from "./import-list.ts";
import { decideMatch, listMatches } from "./review-matches.ts";
import { screenMembers } from "./screen-members.ts";

export function mountRestrictedList(router: Router, platform: Platform): void {
  const { db, outbox, clock } = platform;

  router.route(contract.readRestrictedList, async () => {
    const imports = db.selectFrom("restrictedImports").selectAll().orderBy("id", "desc");
    const last = await imports.limit(1).executeTakeFirst();
    return {
      persons: await countListed(db),
      lastImport: last ? { ...last, importedAt: last.importedAt.toISOString() } : null,
    };
  });
  router.route(contract.checkRestrictedList, ({ body, query }) => checkList(platform, body, query));
  router.route(contract.importRestrictedList, ({ caller, body, query }) =>
    importList(platform, caller, body, query),
  );
  router.route(contract.listMatches, ({ query }) => listMatches(db, query));
  router.route(contract.decideMatch, ({ caller, params, body }) =>
    decideMatch(platform, caller, BigInt(params.id), body),
  );

  outbox.consume("member.identified", async (tx, events) => {
    const memberIds = events.map((event) => BigInt(event.memberId));
    await screenMembers(platform, tx, memberIds);
    // An ID or a number that is given during a break, as for a withdrawal, is barred too.
    for (const memberId of memberIds) {
      const running = await readBreak(tx, memberId, clock.now());
      if (running) await barDetails(tx, memberId, running.until);
    }
  });
}
