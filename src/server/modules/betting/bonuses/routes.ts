import * as desk from "#contract/admin/promotions";
import * as contract from "#contract/promotions";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readApplicationPicture, saveApplicationPicture } from "./application-pictures.ts";
import { claimReward, forfeitReward } from "./claim-reward.ts";
import { decideApplication } from "./decide-application.ts";
import { listRewardRows, listRewards } from "./list-rewards.ts";

export function mountRewardRoutes(router: Router, platform: Platform): void {
  router.route(contract.uploadApplicationPicture, ({ caller, body }) =>
    saveApplicationPicture(platform, caller.id, body),
  );
  router.route(contract.listRewards, ({ caller, query, language }) =>
    listRewards(platform, caller.id, query, language),
  );
  router.route(contract.claimReward, ({ caller, body, retryKey }) =>
    claimReward(platform, { memberId: caller.id, ...body, retryKey }),
  );
  router.route(contract.forfeitReward, ({ caller, body, retryKey }) =>
    forfeitReward(platform, { memberId: caller.id, ...body, retryKey }),
  );

  router.route(desk.listRewardRows, ({ query }) => listRewardRows(platform, query));
  router.raw(desk.readApplicationPicture, ({ params }) =>
    readApplicationPicture(platform, BigInt(params.id)),
  );
  router.route(desk.decideApplication, ({ caller, params, body }) =>
    decideApplication(platform, caller, BigInt(params.id), body),
  );
}
