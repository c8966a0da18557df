import * as contract from "#contract/admin/inbox";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { addBroadcast, cancelBroadcast, listBroadcasts } from "./broadcasts.ts";
import { countRecipients } from "./recipients.ts";

export function mountBroadcasts(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listBroadcasts, ({ query }) => listBroadcasts(db, query));

  router.route(contract.countRecipients, ({ body }) => countRecipients(db, body));

  router.route(contract.addBroadcast, ({ caller, body }) => addBroadcast(platform, caller, body));

  router.route(contract.cancelBroadcast, ({ caller, params }) =>
    cancelBroadcast(db, caller, BigInt(params.id)),
  );
}
