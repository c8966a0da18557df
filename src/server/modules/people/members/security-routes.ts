import * as contract from "#contract/security";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { changeMobile } from "./change-mobile.ts";
import { endAllDevices, endDevice, listDevices } from "./known-devices.ts";
import { listLogins } from "./login-attempts.ts";
import { savePaymentPassword } from "./payment-password.ts";
import { passSecurityCheck } from "./security-check.ts";
import { readSecurityQuestions, saveSecurityAnswers } from "./security-questions.ts";
import { readMember } from "./store.ts";

export function mountSecurityRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.readSecurityConfig, async ({ caller }) => {
    const member = await readMember(db, caller.id);
    return {
      hasPassword: member.passwordHash !== null,
      hasPaymentPassword: member.paymentPasswordHash !== null,
      hasVerifiedMobile: member.mobileVerified,
      hasVerifiedEmail: member.emailVerified,
      questions: (await readSecurityQuestions(db, caller.id)).map(({ question }) => question),
    };
  });

  router.route(contract.passSecurityCheck, ({ caller, body }) =>
    passSecurityCheck(platform, caller, body),
  );
  router.route(contract.savePaymentPassword, ({ caller, body }) =>
    savePaymentPassword(platform, caller, body),
  );
  router.route(contract.saveMobile, ({ caller, body }) => changeMobile(platform, caller, body));
  router.route(contract.saveSecurityAnswers, ({ caller, body }) =>
    saveSecurityAnswers(platform, caller, body),
  );

  router.route(contract.listLogins, ({ caller, query }) => listLogins(db, caller.id, query));
  router.route(contract.listDevices, async ({ caller }) => ({
    list: await listDevices(platform, caller),
  }));
  router.route(contract.endDevice, ({ caller, params }) =>
    endDevice(platform, caller.id, BigInt(params.id)),
  );
  router.route(contract.endAllDevices, async ({ caller }) => {
    await endAllDevices(platform, caller.id);
    return null;
  });
}
