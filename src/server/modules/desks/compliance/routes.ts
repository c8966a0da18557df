import * as staff from "#contract/admin/compliance";
import { downloadOwnData } from "#contract/protection";
import { noteAlert } from "#modules/people/alerts";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { copyData } from "./copy-data.ts";
import { listAlerts, readAlert } from "./work-on-alerts.ts";

export function mountComplianceRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.raw(downloadOwnData, ({ caller }) => copyData(platform, caller.id));

  router.route(staff.listAlerts, ({ query }) => listAlerts(db, query));
  router.route(staff.readAlert, ({ params }) => readAlert(db, BigInt(params.id)));
  router.route(staff.noteAlert, ({ caller, params, body }) =>
    noteAlert(platform, caller, BigInt(params.id), body),
  );
}
