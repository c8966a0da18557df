import * as contract from "#contract/admin/support";
import { staffWhoMay } from "#modules/people/staff";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { listQueue } from "./queue.ts";
import { readConversation } from "./read-conversation.ts";
import { addSavedReply, deleteSavedReply, listSavedReplies } from "./saved-replies.ts";
import { assignChat, closeChat, replyInChat } from "./work-on-chat.ts";

export function mountChatDesk(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listConversations, ({ query }) => listQueue(db, query));

  router.route(contract.readConversation, ({ params, query }) =>
    readConversation(db, params.id, query),
  );

  router.route(contract.replyInChat, ({ caller, params, body }) =>
    replyInChat(platform, caller, params.id, body),
  );
  router.route(contract.assignChat, ({ caller, params, body }) =>
    assignChat(platform, caller, params.id, body),
  );
  router.route(contract.closeChat, ({ caller, params, body }) =>
    closeChat(platform, caller, params.id, body.lastMessageAt),
  );

  router.route(contract.readDesk, async () => ({
    assignees: await staffWhoMay(db, "support.work"),
    savedReplies: await listSavedReplies(db),
  }));
  router.route(contract.addSavedReply, ({ caller, body }) => addSavedReply(db, caller, body));
  router.route(contract.deleteSavedReply, ({ caller, params }) =>
    deleteSavedReply(db, caller, BigInt(params.id)),
  );
}
