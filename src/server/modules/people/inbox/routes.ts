import * as contract from "#contract/inbox";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { countUnread, listMessages, markMessages } from "./store.ts";

export function mountInbox(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listInbox, ({ caller, query, language, translate }) =>
    listMessages(db, caller.id, query, { language, translate }),
  );

  router.route(contract.countUnreadInbox, async ({ caller }) => ({
    unReadCount: await countUnread(db, caller.id),
  }));

  router.route(contract.markInboxRead, ({ caller, body }) =>
    markMessages(platform, caller.id, "readAt", body.id),
  );

  router.route(contract.deleteInboxMessage, ({ caller, params }) =>
    markMessages(platform, caller.id, "deletedAt", params.id),
  );
}
