import { EVERY_TOPIC, type MemberTopic } from "#contract/live-topics";
import * as contract from "#contract/session";
import { memberCaller } from "#modules/base/ledger";
import { MINUTE } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { announce, openLiveStream } from "#platform/http/live-streams";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { defineTickets } from "#platform/tickets";
import { refuse } from "./refusals.ts";

const liveTickets = defineTickets<string>("member-live", MINUTE);

/** Has a member's open pages fetch again every query whose key starts with the topic. */
export function tellMember(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  topic: MemberTopic,
): Promise<void> {
  return announce(platform, db, memberCaller(memberId), topic);
}

/** Has open pages fetch everything again, which is how one whose session has ended finds out. */
export function tellSessionsEnded(platform: Platform, db: Sql, memberId: bigint): Promise<void> {
  return announce(platform, db, memberCaller(memberId), EVERY_TOPIC);
}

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
