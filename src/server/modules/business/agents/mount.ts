import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { followTeams } from "./roll-up.ts";
import { mountAgentRoutes } from "./routes.ts";
import { deleteStatedRebateHours, settleCommissions } from "./settle.ts";

export function mountAgents(router: Router, platform: Platform): void {
  followTeams(platform);
  platform.jobs.schedule("settle-commissions", "2 * * * *", () => settleCommissions(platform));
  platform.jobs.schedule("forget-rebate-hours", "42 4 * * *", () =>
    deleteStatedRebateHours(platform),
  );
  mountAgentRoutes(router, platform);
}
