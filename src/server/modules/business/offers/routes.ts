import * as desk from "#contract/admin/promotions";
import * as contract from "#contract/promotions";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listPromotions, savePromotion } from "./edit-promotion.ts";
import { listSlots } from "./free-spin-slots.ts";
import { joinPromotion } from "./join-promotion.ts";
import { findOfferByCode, listOffers } from "./list-offers.ts";

export function mountOfferRoutes(router: Router, platform: Platform): void {
  router.route(contract.listOffers, async ({ caller, language }) => ({
    list: await listOffers(platform, caller, language),
  }));
  router.route(contract.findOfferByCode, ({ caller, query, language }) =>
    findOfferByCode(platform, caller.id, query.code, language),
  );
  router.route(contract.joinPromotion, ({ caller, body, retryKey, language }) =>
    joinPromotion(platform, caller.id, body, retryKey, language),
  );

  router.route(desk.listPromotions, ({ query }) => listPromotions(platform, query));
  router.route(desk.listSlots, () => listSlots(platform));
  router.route(desk.savePromotion, ({ caller, body }) => savePromotion(platform, caller, body));
}
