import * as desk from "#contract/admin/promotions";
import * as contract from "#contract/promotions";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import {
  forgetUnusedPictures,
  readApplicationPicture,
  saveApplicationPicture,
} from "./application-pictures.ts";
import { claimReward, forfeitReward } from "./claim-reward.ts";
import { claimRebate, readClub } from "./club.ts";
import { decideApplication } from "./decide-application.ts";
import { listPromotions, savePromotion } from "./edit-promotion.ts";
import { followEvents, type SliceRounds } from "./follow-events.ts";
import { listSlots } from "./free-spin-slots.ts";
import { joinPromotion } from "./join-promotion.ts";
import { listRewardRows, listRewards } from "./list-rewards.ts";
import { findOfferByCode, listOffers } from "./offers.ts";
import { readReferrals } from "./referrals.ts";
import { updateDueRewards } from "./update-due-rewards.ts";

export function mountPromotions(router: Router, platform: Platform, slice: SliceRounds): void {
  followEvents(platform, slice);
  platform.jobs.schedule("update-rewards", "* * * * *", async () => {
    await updateDueRewards(platform);
    await forgetUnusedPictures(platform);
  });
  mountPlayerRoutes(router, platform);
  mountStaffRoutes(router, platform);
}

function mountPlayerRoutes(router: Router, platform: Platform): void {
  router.route(contract.listOffers, async ({ caller }) => ({
    list: await listOffers(platform, caller),
  }));
  router.route(contract.findOfferByCode, ({ caller, query }) =>
    findOfferByCode(platform, caller.id, query.code),
  );
  router.route(contract.uploadApplicationPicture, ({ caller, body }) =>
    saveApplicationPicture(platform, caller.id, body),
  );
  router.route(contract.joinPromotion, ({ caller, body, retryKey }) =>
    joinPromotion(platform, caller.id, body, retryKey),
  );
  router.route(contract.listRewards, ({ caller, query }) =>
    listRewards(platform, caller.id, query),
  );
  router.route(contract.claimReward, ({ caller, body, retryKey }) =>
    claimReward(platform, { memberId: caller.id, ...body, retryKey }),
  );
  router.route(contract.forfeitReward, ({ caller, body, retryKey }) =>
    forfeitReward(platform, { memberId: caller.id, ...body, retryKey }),
  );
  router.route(contract.readClub, ({ caller }) => readClub(platform, caller.id));
  router.route(contract.claimRebate, ({ caller, retryKey }) =>
    claimRebate(platform, caller.id, retryKey),
  );
  router.route(contract.readReferrals, ({ caller, request }) =>
    readReferrals(platform, caller.id, siteUrlOf(platform.config, request)),
  );
}

function mountStaffRoutes(router: Router, platform: Platform): void {
  router.route(desk.listPromotions, ({ query }) => listPromotions(platform, query));
  router.route(desk.listSlots, () => listSlots(platform));
  router.route(desk.savePromotion, ({ caller, body }) => savePromotion(platform, caller, body));
  router.route(desk.listRewardRows, ({ query }) => listRewardRows(platform, query));
  router.raw(desk.readApplicationPicture, ({ params }) =>
    readApplicationPicture(platform, BigInt(params.id)),
  );
  router.route(desk.decideApplication, ({ caller, params, body }) =>
    decideApplication(platform, caller, BigInt(params.id), body),
  );
}
