import * as legal from "#contract/legal";
import * as passwords from "#contract/passwords";
import * as verification from "#contract/verification";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { acceptLegalTexts, listUnaccepted } from "./legal-acceptances.ts";
import { changePassword, resetPassword, setPasswordByPhone } from "./passwords.ts";
import { sendSmsCode } from "./prove-number.ts";
import { confirmEmail, sendEmailCode } from "./verify-email.ts";

export function mountAccountRoutes(router: Router, platform: Platform): void {
  router.route(verification.sendSmsCode, ({ body, translate }) =>
    sendSmsCode(platform, body, body.purpose, translate),
  );
  router.route(verification.sendRegistrationCode, ({ body, translate }) =>
    sendSmsCode(platform, body, "register", translate),
  );
  router.route(verification.sendEmailCode, ({ caller, body, translate }) =>
    sendEmailCode(platform, caller.id, body.email, translate),
  );
  router.route(verification.confirmEmail, ({ caller, body }) =>
    confirmEmail(platform, caller.id, body),
  );

  router.route(legal.listUnaccepted, ({ caller }) => listUnaccepted(platform, caller.id));
  router.route(legal.acceptLegalTexts, ({ caller, body }) =>
    acceptLegalTexts(platform, caller.id, body),
  );

  router.route(passwords.changePassword, (call) =>
    changePassword(platform, call.caller, call.body, call),
  );
  router.route(passwords.setPasswordByPhone, ({ caller, body }) =>
    setPasswordByPhone(platform, caller, body),
  );
  router.route(passwords.resetPassword, ({ body }) => resetPassword(platform, body));
}
