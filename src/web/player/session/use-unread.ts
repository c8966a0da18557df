import { useQuery } from "@tanstack/react-query";
import type { countUnreadChat } from "#contract/chat";
import type { countUnreadAnnouncements } from "#contract/content";
import type { countUnreadInbox } from "#contract/inbox";
import { api } from "#shared/api.ts";
import { isAdmitted } from "./admission.ts";
import { kindOf, useSession } from "./session-store.ts";
import { useStatus } from "./use-status.ts";

export const UNREAD_TOPIC = "unread";

type Source = "announcements" | "inbox" | "chat";
type Count = typeof countUnreadAnnouncements | typeof countUnreadInbox | typeof countUnreadChat;

const THROTTLE = 250;
const lastCountAt: Partial<Record<Source, number>> = {};

async function count(source: Source, signal: AbortSignal): Promise<number> {
  const wait = (lastCountAt[source] ?? 0) + THROTTLE - Date.now();
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  // A newer count has taken this one's place.
  if (signal.aborted) return 0;
  lastCountAt[source] = Date.now();
  return (await api<Count>(`GET /wps/relay/${source}/unread`)).unReadCount;
}

function useCount(source: Source, enabled: boolean): number {
  const query = useQuery({
    queryKey: [UNREAD_TOPIC, "count", source],
    queryFn: ({ signal }) => count(source, signal),
    enabled,
  });
  return enabled ? (query.data ?? 0) : 0;
}

export function useUnread(): Record<Source | "total", number> {
  const kind = kindOf(useSession());
  const isReal = isAdmitted(kind, "real-member");
  const hasChat = useStatus().info.whitelabel.CBS3;
  const announcements = useCount("announcements", kind !== "visitor");
  const inbox = useCount("inbox", isReal);
  const chat = useCount("chat", isReal && hasChat);
  return { announcements, inbox, chat, total: announcements + inbox + chat };
}
