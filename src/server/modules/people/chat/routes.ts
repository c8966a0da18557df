import * as contract from "#contract/chat";
import { flagSettings, settingsOf } from "#modules/base/settings";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { writeToSupport } from "./post-message.ts";
import { refuse } from "./refusals.ts";
import { countUnread, listMessages, markReadUpTo } from "./store.ts";

export function mountChatRoutes(router: Router, platform: Platform): void {
  const { db } = platform;
  const isOff = (): boolean => !settingsOf(platform, flagSettings).CBS3;

  router.route(contract.launchChat, ({ query }) => {
    if (isOff()) return refuse("chat_off");
    const search = String(new URLSearchParams(query));
    return { chatUrl: search ? `/m/chat?${search}` : "/m/chat" };
  });

  router.route(contract.listChatMessages, ({ caller, query }) =>
    isOff() ? refuse("chat_off") : listMessages(db, caller.id, query),
  );

  router.route(contract.sendChatMessage, async ({ caller, body }) => {
    if (isOff()) return refuse("chat_off");
    await writeToSupport(platform, { memberId: caller.id, ...body });
    return null;
  });

  router.route(contract.markChatRead, async ({ caller, body }) => {
    await markReadUpTo(db, caller.id, BigInt(body.messageId));
    return null;
  });

  router.route(contract.countUnreadChat, async ({ caller }) => ({
    unReadCount: isOff() ? 0 : await countUnread(db, caller.id),
  }));
}
