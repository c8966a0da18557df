import * as agents from "#contract/agents";
import * as contract from "#contract/signup";
import { registerSettings, settingsOf } from "#modules/base/settings";
import { requireAgent } from "#modules/business/agents";
import { deviceOf, findReferrer, readFreeEmail, readNewUsername } from "#modules/people/members";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { createDownline } from "./create-downline.ts";
import { createTrial, logInToTrial } from "./free-trial.ts";
import {
  activateAccount,
  registerByMobile,
  registerBySocial,
  registerByUsername,
} from "./register.ts";

export function mountSignup(router: Router, platform: Platform): void {
  const { db } = platform;
  router.route(contract.registerByUsername, (call) =>
    registerByUsername(platform, call.body, deviceOf(platform, call)),
  );
  router.route(contract.registerByMobile, (call) =>
    registerByMobile(platform, call.body, deviceOf(platform, call)),
  );
  router.route(contract.registerBySocial, (call) =>
    registerBySocial(platform, call.body, deviceOf(platform, call)),
  );
  router.route(
    agents.createDownline,
    ({ caller, body, request }) =>
      requireAgent(caller) ??
      createDownline(platform, caller.id, body.username, siteUrlOf(platform.config, request)),
  );
  router.route(contract.activateAccount, (call) =>
    activateAccount(platform, call.body, deviceOf(platform, call)),
  );

  router.route(contract.readRegisterSettings, () => settingsOf(platform, registerSettings));
  router.route(contract.checkUsername, ({ query }) =>
    verdictOf(readNewUsername(platform, query.username)),
  );
  router.route(contract.checkEmail, ({ body }) => verdictOf(readFreeEmail(db, body.email)));
  router.route(contract.checkAffiliateCode, ({ query }) => verdictOf(findReferrer(db, query.code)));

  router.route(contract.createTrial, (call) => createTrial(platform, deviceOf(platform, call)));
  router.route(contract.logInToTrial, (call) =>
    logInToTrial(platform, call.body.trialKey, deviceOf(platform, call)),
  );
}

async function verdictOf(check: Promise<unknown>): Promise<null | Refusal> {
  const result = await check;
  return isRefusal(result) ? result : null;
}
