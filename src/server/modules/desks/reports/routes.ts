import * as winners from "#contract/winners";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountStaffReports } from "./admin-routes.ts";
import { mountPaymentsReport } from "./payments-report.ts";
import { keepTotals } from "./roll-ups.ts";
import { hasOptedOut, listWinners, setOptOut } from "./winner-board.ts";

export function mountReports(router: Router, platform: Platform): void {
  const { db } = platform;
  keepTotals(platform);
  mountStaffReports(router, platform);
  mountPaymentsReport(router, platform);

  router.route(winners.listWinners, async ({ caller }) => ({
    list: await listWinners(platform),
    optedOut: caller !== null && (await hasOptedOut(db, caller.id)),
  }));

  router.route(winners.setWinnerBoardOptOut, ({ caller, body }) =>
    setOptOut(db, caller.id, body.optedOut),
  );
}
