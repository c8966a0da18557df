import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountStaffReports, mountStatements } from "./admin-routes.ts";
import { mountPaymentsReport } from "./payments-report.ts";
import { keepTotals } from "./roll-ups.ts";
import { mountWinnerBoard } from "./routes.ts";
import { deleteOldWins } from "./winner-board.ts";

export function mountReports(router: Router, platform: Platform): void {
  keepTotals(platform);
  platform.jobs.schedule("forget-old-wins", "22 4 * * *", () => deleteOldWins(platform));
  mountStaffReports(router, platform);
  mountStatements(router, platform);
  mountPaymentsReport(router, platform);
  mountWinnerBoard(router, platform);
}
