import * as staff from "#contract/admin/harm";
import * as own from "#contract/harm";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { markSeen, readPlayCheck } from "./play-check.ts";
import { listFlags, readFlag, recordStep } from "./review-flags.ts";

export function routeHarm(router: Router, platform: Platform): void {
  router.route(own.readPlayCheck, async ({ caller }) => ({
    check: await readPlayCheck(platform, caller.id),
  }));
  router.route(own.markPlayCheckSeen, ({ caller }) => markSeen(platform, caller.id));

  router.route(staff.listFlags, ({ query }) => listFlags(platform.db, query));
  router.route(staff.readFlag, ({ params }) => readFlag(platform, BigInt(params.id)));
  router.route(staff.recordStep, ({ caller, params, body }) =>
    recordStep(platform, caller, BigInt(params.id), body),
  );
}
