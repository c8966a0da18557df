import * as alerts from "#contract/admin/compliance";
import * as cases from "#contract/admin/compliance-cases";
import { noteAlert, noteCase, planCase } from "#modules/people/alerts";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { endCase, exportReport } from "./export-report.ts";
import { gatherItem, openCaseOn } from "./gather-case.ts";
import { rateRisk } from "./rate-risk.ts";
import { listCases, readCase } from "./read-cases.ts";
import { listAlerts, readAlert } from "./work-on-alerts.ts";

export function mountComplianceRoutes(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(alerts.listAlerts, ({ query }) => listAlerts(db, query));
  router.route(alerts.readAlert, ({ params }) => readAlert(db, BigInt(params.id)));
  router.route(alerts.noteAlert, ({ caller, params, body }) =>
    noteAlert(platform, caller, BigInt(params.id), body),
  );

  router.route(cases.listCases, ({ query }) => listCases(platform, query));
  router.route(cases.openCase, ({ caller, body }) => openCaseOn(platform, caller, body));
  router.route(cases.readCase, ({ params }) => readCase(platform, BigInt(params.id)));
  router.route(cases.planCase, ({ caller, params, body }) =>
    planCase(platform, caller, BigInt(params.id), body),
  );
  router.route(cases.gatherItem, ({ caller, params, body }) =>
    gatherItem(platform, caller, BigInt(params.id), body),
  );
  router.route(cases.noteCase, ({ caller, params, body }) =>
    noteCase(platform, caller, BigInt(params.id), body.text),
  );
  router.route(cases.closeCase, ({ caller, params, body }) =>
    endCase(platform, caller, BigInt(params.id), body),
  );
  router.raw(cases.exportReport, ({ caller, params }) =>
    exportReport(platform, caller, BigInt(params.id)),
  );
  router.route(cases.readRisk, ({ params }) => rateRisk(platform, params.id));
}
