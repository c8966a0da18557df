import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { routeImports } from "./admin-routes.ts";
import { finishImports } from "./advance-import.ts";
import { forgetChecks } from "./check-file.ts";
import { forgetOldRows } from "./move-import.ts";

export function mountMoveIn(router: Router, platform: Platform): void {
  platform.background.repeat("import players", SECOND, () => finishImports(platform));
  platform.jobs.schedule("forget-import-rows", "41 * * * *", async () => {
    await forgetChecks(platform);
    await forgetOldRows(platform);
  });
  routeImports(router, platform);
}
