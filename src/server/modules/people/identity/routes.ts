import * as staff from "#contract/admin/identity";
import * as own from "#contract/identity";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { decideCheck, listChecks, readCheck, readCheckPhoto } from "./review-identity.ts";
import { readOwnIdentity, saveIdentityPhoto, submitIdentity } from "./submit-identity.ts";

export function mountIdentityRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(own.readOwnIdentity, ({ caller }) => readOwnIdentity(platform, caller.id));
  router.route(own.uploadIdentityPhoto, ({ caller, query, body }) =>
    saveIdentityPhoto(platform, caller.id, query.side, body, query.source),
  );
  router.route(
    own.submitIdentity,
    async ({ caller, body }) =>
      (await submitIdentity(platform, caller.id, body)) ?? readOwnIdentity(platform, caller.id),
  );

  router.route(staff.listChecks, ({ query }) => listChecks(db, query));
  router.route(staff.readCheck, ({ caller, params }) =>
    readCheck(platform, caller, BigInt(params.id)),
  );
  router.raw(staff.readCheckPhoto, async ({ caller, params }) => {
    const body = await readCheckPhoto(platform, caller, BigInt(params.id), params.side);
    return isRefusal(body) ? body : { body, headers: { "cache-control": "no-store" } };
  });
  router.route(staff.decideCheck, ({ caller, params, body }) =>
    decideCheck(platform, caller, BigInt(params.id), body),
  );
}
