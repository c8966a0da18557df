import * as contract from "#contract/admin/audit";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { searchAudit } from "./search-audit.ts";

export function mountAudit(router: Router, platform: Platform): void {
  router.route(contract.searchAudit, ({ query }) => searchAudit(platform, query));
}
