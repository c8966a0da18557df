import * as contract from "#contract/promotions";
import { column } from "#platform/database/sql";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readReferrals } from "./read-referrals.ts";
import { rewardInviters } from "./reward-inviters.ts";

/** Mount it after the club, whose valid bets it reads as they are counted. */
export function mountReferrals(router: Router, platform: Platform): void {
  const { outbox, config } = platform;
  outbox.consume("play.counted", (tx, play) =>
    rewardInviters(platform, tx, column(play, "memberId")),
  );
  outbox.consume("deposit.paid", (tx, events) =>
    rewardInviters(platform, tx, column(events, "memberId").map(BigInt)),
  );
  router.route(contract.readReferrals, ({ caller, request }) =>
    readReferrals(platform, caller.id, siteUrlOf(config, request)),
  );
}
