import * as session from "#contract/session";
import * as wallet from "#contract/wallet";
import { toDecimal } from "#maths/money";
import { isKeyUsed, memberCaller, readWallet, spendable } from "#modules/base/ledger";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { createCaptcha } from "./captcha.ts";
import { forgetLogin } from "./devices.ts";
import { logIn } from "./log-in.ts";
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
  router.route(wallet.readWallet, async ({ caller }) => {
    const balances = await readWallet(db, caller.id);
    return {
      sumBalance: toDecimal(spendable(balances)),
      cash: toDecimal(balances.cash),
      bonus: toDecimal(balances.bonus),
      held: toDecimal(balances.held),
      debt: toDecimal(-balances.debt),
    };
  });
}
