import * as contract from "#contract/session";
import { memberCaller } from "#modules/base/ledger";
import { MINUTE } from "#platform/clock";
import { openLiveStream } from "#platform/http/live-streams";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { defineTickets } from "#platform/tickets";
import { refuse } from "./refusals.ts";

const liveTickets = defineTickets<string>("member-live", MINUTE);

export function mountLiveUpdates(router: Router, platform: Platform): void {
  const { db, clock } = platform;

  router.route(contract.createLiveTicket, async ({ caller }) => ({
    ticket: await liveTickets.issue(db, clock.now(), memberCaller(caller.id)),
  }));

  router.raw(contract.openLiveStream, async ({ query }) => {
    const reader = await liveTickets.redeem(db, clock.now(), query.ticket);
    return reader ? openLiveStream(platform, reader, "everyone") : refuse("not_logged_in");
  });
}
