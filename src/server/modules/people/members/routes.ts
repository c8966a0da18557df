import { readMemberInfo } from "#contract/member";
import * as session from "#contract/session";
import * as wallet from "#contract/wallet";
import { toDecimal } from "#maths/money";
import { readWallet, spendable } from "#modules/base/ledger";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { createCaptcha } from "./captcha.ts";
import { forgetLogin } from "./devices.ts";
import { logIn } from "./log-in.ts";
import { avatarOf } from "./profile.ts";
import { isRealAccount } from "./rules.ts";
import { endSession } from "./sessions.ts";
import { readMember } from "./store.ts";

export function mountSessionRoutes(
  router: Router,
  platform: Platform,
  readClubLabel: (platform: Platform, memberId: bigint) => Promise<string | undefined>,
): void {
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

  router.route(readMemberInfo, async ({ caller }) => {
    const member = await readMember(db, caller.id);
    const labelName = isRealAccount(member.type) && (await readClubLabel(platform, member.id));
    return {
      ...member,
      id: member.publicId,
      account: member.username,
      avatarUrl: avatarOf(member),
      clubLabel: labelName ? { labelName } : null,
      mobileNum: member.mobileVerified ? member.mobileNum : null,
      hasPassword: member.passwordHash !== null,
      expiresAt: member.expiresAt?.toISOString() ?? null,
    };
  });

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
