import * as keys from "#contract/admin/api-keys";
import * as session from "#contract/admin/session";
import * as staff from "#contract/admin/staff";
import { openLiveStream } from "#platform/http/live-streams";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { addApiKey, listApiKeys, revokeApiKey } from "./api-keys.ts";
import { changeStaff, resetStaffAccess } from "./change-staff.ts";
import { refuseCrossSite, SESSION_COOKIE } from "./guard.ts";
import { inviteStaff } from "./invite-staff.ts";
import { listStaff } from "./list-staff.ts";
import { changeOwnPassword, confirmTotp, forgetTotp, startTotp } from "./own-account.ts";
import { saveRole } from "./roles.ts";
import { signIn, signOut } from "./sign-in.ts";

export function mountSession(router: Router, platform: Platform): void {
  const secure = platform.config.publicUrl?.startsWith("https:") ?? false;
  const cookie = { httpOnly: true, sameSite: "strict", path: "/admin", secure } as const;

  router.route(session.signIn, async ({ body, origin, request, reply }) => {
    const result =
      refuseCrossSite(platform, request) ?? (await signIn(platform, body, origin.address));
    if (isRefusal(result)) return result;
    reply.setCookie(SESSION_COOKIE, result.token, cookie);
    return result.signedIn;
  });

  router.route(session.readSession, ({ caller }) => caller.signedIn);

  router.route(session.signOut, async ({ caller, reply }) => {
    await signOut(platform, caller.tokenHash);
    reply.clearCookie(SESSION_COOKIE, cookie);
    return null;
  });

  router.route(session.changeOwnPassword, ({ caller, body }) =>
    changeOwnPassword(platform, caller, body),
  );
  router.route(session.startTotp, ({ caller }) => startTotp(platform, caller));
  router.route(session.confirmTotp, ({ caller, body }) => confirmTotp(platform, caller, body.totp));
  router.route(session.forgetTotp, ({ caller, body }) => forgetTotp(platform, caller, body));
  router.raw(session.openStaffStream, ({ caller }) =>
    openLiveStream(platform, `staff:${caller.id}`, ["staff", "everyone"]),
  );
}

export function mountAdministration(router: Router, platform: Platform): void {
  router.route(staff.listStaff, () => listStaff(platform.db));

  router.route(staff.addStaff, ({ caller, body }) => inviteStaff(platform, caller, body));

  router.route(staff.changeStaff, ({ caller, params, body }) =>
    changeStaff(platform, caller, BigInt(params.id), body),
  );
  router.route(staff.resetStaffAccess, ({ caller, params, body }) =>
    resetStaffAccess(platform, caller, BigInt(params.id), body.reason),
  );
  router.route(staff.saveRole, ({ caller, body }) => saveRole(platform, caller, body));
}

export function mountApiKeys(router: Router, platform: Platform): void {
  router.route(keys.listApiKeys, ({ query }) => listApiKeys(platform, query));
  router.route(keys.addApiKey, ({ caller, body }) => addApiKey(platform, caller, body));
  router.route(keys.revokeApiKey, ({ caller, params, body }) =>
    revokeApiKey(platform.db, caller, BigInt(params.id), body.reason),
  );
}
