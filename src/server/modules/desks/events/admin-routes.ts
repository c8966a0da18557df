import * as contract from "#contract/admin/business-events";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listLatestEvents, readEvents } from "./read-events.ts";
import { removeWebhook, replayEvents, saveWebhook } from "./webhooks/edit-webhook.ts";
import { listDeliveries, listWebhooks } from "./webhooks/read-webhooks.ts";
import type { Receivers } from "./webhooks/store.ts";

export function routeEvents(router: Router, platform: Platform, receivers: Receivers): void {
  const { db } = platform;

  router.route(contract.readEvents, ({ query }) => readEvents(platform, query));
  router.route(contract.listLatestEvents, ({ query }) => listLatestEvents(db, query));
  router.route(contract.listWebhooks, ({ caller }) =>
    listWebhooks(db, caller.may("integrations.manage")),
  );
  router.route(contract.saveWebhook, ({ caller, body }) =>
    saveWebhook(platform, receivers, caller, body),
  );
  router.route(contract.removeWebhook, ({ caller, params }) =>
    removeWebhook(db, caller, BigInt(params.id)),
  );
  router.route(contract.listDeliveries, ({ params, query }) =>
    listDeliveries(db, BigInt(params.id), query),
  );
  router.route(contract.replayEvents, ({ caller, params, body }) =>
    replayEvents(platform, caller, BigInt(params.id), body),
  );
}
