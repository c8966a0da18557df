import * as session from "#contract/session";
import * as wallet from "#contract/wallet";
import { isKeyUsed, memberCaller, readWallet } from "#modules/base/ledger";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { createCaptcha } from "./captcha.ts";
import { forgetLogin } from "./devices.ts";
import { logIn } from "./log-in.ts";
import { presentWallet } from "./present-wallet.ts";
import { endSession } from "./sessions.ts";

export function mountSessionRoutes(router: Router, platform: Platform): void {
  const { db, clock } = platform;

  router.route(session.logIn, (call) => logIn(platform, call.body, call));

  router.route(session.forgetLogin, async (call) => {
    await forgetLogin(platform, call);
    return null;
  });

  router.route(session.logOut, async ({ caller }) => {
    await endSession(db, caller.sessionId, clock.now());
    return null;
  });

  router.route(session.createCaptcha, ({ query }) => createCaptcha(platform, query.format));

  router.route(wallet.readRetryKey, async ({ caller, params }) => ({
    isUsed: await isKeyUsed(db, memberCaller(caller.id), params.retryKey),
  }));
  router.route(wallet.readWallet, async ({ caller }) =>
    presentWallet(await readWallet(db, caller.id)),
  );
}
