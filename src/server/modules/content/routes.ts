import * as contract from "#contract/content";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listCurrentContent } from "./store.ts";

export function mountContent(router: Router, { db, clock }: Platform): void {
  router.route(contract.listAnnouncements, async ({ query }) => ({
    list: await listCurrentContent(db, clock.now(), query),
  }));
}
