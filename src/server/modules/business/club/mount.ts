import * as contract from "#contract/promotions";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { addToClub } from "./add-play.ts";
import { claimRebate } from "./claim-rebate.ts";
import { readClub } from "./read-club.ts";

export function mountClub(router: Router, platform: Platform): void {
  platform.outbox.consume("play.counted", (tx, play) => addToClub(platform, tx, play));
  router.route(contract.readClub, ({ caller }) => readClub(platform, caller.id));
  router.route(contract.claimRebate, ({ caller, retryKey }) =>
    claimRebate(platform, caller.id, retryKey),
  );
}
