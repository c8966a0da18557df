import * as session from "#contract/admin/session";
import * as staff from "#contract/admin/staff";
import { openLiveStream } from "#platform/http/live-streams";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { addStaff, createPassword, findRole } from "./add-staff.ts";
import { changeStaff, resetStaffAccess } from "./change-staff.ts";
import { identifyStaff, refuseCrossSite, SESSION_COOKIE } from "./guard.ts";
import { changeOwnPassword, confirmTotp, startTotp } from "./own-account.ts";
import { checkWithinOwnRole, listRoles, saveRole } from "./roles.ts";
import { signIn } from "./sign-in.ts";
import { accounts } from "./store.ts";

export function mountStaff(router: Router, platform: Platform): void {
  router.guard("staff", (request, endpoint) => identifyStaff(platform, request, endpoint));
  mountSession(router, platform);
  mountAdministration(router, platform);
}

function mountSession(router: Router, platform: Platform): void {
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
    await platform.db
      .deleteFrom("staffSessions")
      .where("tokenHash", "=", caller.tokenHash)
      .execute();
    reply.clearCookie(SESSION_COOKIE, cookie);
    return null;
  });

  router.route(session.changeOwnPassword, ({ caller, body }) =>
    changeOwnPassword(platform, caller, body),
  );
  router.route(session.startTotp, ({ caller }) => startTotp(platform, caller));
  router.route(session.confirmTotp, ({ caller, body }) => confirmTotp(platform, caller, body.totp));
  router.raw(session.openStaffStream, ({ caller }) =>
    openLiveStream(platform, `staff:${caller.id}`, "staff", "everyone"),
  );
}

function mountAdministration(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(staff.listStaff, async () => ({
    staff: (await accounts(db).orderBy("username").execute()).map((account) => ({
      ...account,
      id: String(account.id),
      hasTotp: account.totpConfirmed,
      lastLoginAt: account.lastLoginAt?.toISOString() ?? null,
    })),
    roles: await listRoles(db),
  }));

  router.route(staff.addStaff, async ({ caller, body }) => {
    const role = await findRole(db, body.role);
    if (isRefusal(role)) return role;
    const password = createPassword();
    const refusal =
      checkWithinOwnRole(caller, role) ??
      (await addStaff(platform, caller, { ...body, password }, { mustChangePassword: true }));
    return refusal ?? { temporaryPassword: password };
  });

  router.route(staff.changeStaff, ({ caller, params, body }) =>
    changeStaff(platform, caller, BigInt(params.id), body),
  );
  router.route(staff.resetStaffAccess, ({ caller, params, body }) =>
    resetStaffAccess(platform, caller, BigInt(params.id), body.reason),
  );
  router.route(staff.saveRole, ({ caller, body }) => saveRole(platform, caller, body));
}
