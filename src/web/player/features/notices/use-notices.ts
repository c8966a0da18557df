import {
  type QueryClient,
  type UseQueryResult,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { Content, markAnnouncementRead } from "#contract/content";
import { useSession } from "#player/session/session-store.ts";
import { noticesQuery } from "#player/session/use-content.ts";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";

const MARKS_APART = 150;
const RETRY_PAUSE = 3_000;

const unsentIds: string[] = [];

export function useNotices(): UseQueryResult<Content[]> {
  return useQuery(noticesQuery);
}

/** Marks the open notice as read: here at once, then on the server, then it reloads the list. */
export function useMarkRead(notice: Content | undefined): void {
  const queryClient = useQueryClient();
  const id = useSession() && notice && !notice.read ? notice.id : undefined;

  useEffect(() => {
    if (!id || unsentIds.includes(id)) return;
    queryClient.setQueryData(noticesQuery.queryKey, (notices) =>
      notices?.map((other) => (other.id === id ? { ...other, read: true } : other)),
    );
    if (unsentIds.push(id) === 1) void sendMarks(queryClient);
  }, [id, queryClient]);
}

/** One at a time and 150 ms apart. A mark that gets no reply stays in the queue. */
async function sendMarks(queryClient: QueryClient): Promise<void> {
  for (let id = unsentIds[0]; id; id = unsentIds[0]) {
    const isDone = await sendMark(id);
    await new Promise((resolve) => setTimeout(resolve, isDone ? MARKS_APART : RETRY_PAUSE));
    if (isDone) unsentIds.shift();
  }
  void queryClient.invalidateQueries({ queryKey: noticesQuery.queryKey });
  void queryClient.invalidateQueries({ queryKey: ["unread"] });
}

async function sendMark(announcementId: string): Promise<boolean> {
  try {
    await api<typeof markAnnouncementRead>("POST /wps/relay/announcements/read", {
      body: { announcementId, read: true },
    });
    return true;
  } catch (error) {
    return !(error instanceof ApiError && error.isUncertain);
  }
}
