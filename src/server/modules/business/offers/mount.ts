import { changeRewards } from "#modules/betting/bonuses";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { matchDeposit } from "./match-deposit.ts";
import { mountOfferRoutes } from "./routes.ts";

export function mountOffers(router: Router, platform: Platform): void {
  platform.outbox.consume("deposit.paid", (tx, events) =>
    changeRewards(platform, tx, events, matchDeposit),
  );
  mountOfferRoutes(router, platform);
}
