import * as contract from "#contract/session";
import { memberCaller } from "#modules/base/ledger";
import { MINUTE } from "#platform/clock";
import { openLiveStream } from "#platform/http/live-streams";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { defineTickets } from "#platform/tickets";
import { divertToOwnNews } from "./own-news.ts";
import { refuse } from "./refusals.ts";

const liveTickets = defineTickets<{ memberId: string; sessionId: string }>("session-live", MINUTE);

export function mountLiveUpdates(router: Router, platform: Platform): void {
  const { db, clock } = platform;

  router.route(contract.createLiveTicket, async ({ caller }) => {
    const holder = { memberId: String(caller.id), sessionId: String(caller.sessionId) };
    return { ticket: await liveTickets.issue(db, clock.now(), holder) };
  });

  router.raw(contract.openLiveStream, async ({ query: { ticket, watch } }) => {
    const holder = await liveTickets.redeem(db, clock.now(), ticket);
    if (!holder) return refuse("not_logged_in");
    const watcher = { id: BigInt(holder.memberId), sessionId: BigInt(holder.sessionId) };
    const reader = memberCaller(watcher.id);
    if (!watch) return openLiveStream(platform, reader, ["everyone"]);
    const divert = divertToOwnNews(platform, watch, watcher);
    return openLiveStream(platform, reader, ["everyone", watch], divert);
  });
}
