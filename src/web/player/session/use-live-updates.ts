import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { EVERY_TOPIC, type MemberTopic } from "#contract/live-topics";
import type { createLiveTicket } from "#contract/session";
import { api } from "#shared/api.ts";
import { refreshTopic } from "#shared/refresh-topic.ts";
import { useSession } from "./session-store.ts";

const LONGEST_PAUSE = 30_000;

/** Keeps a member's live stream open. Each event names a topic: the first word of some query keys. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const token = useSession()?.token;
  useEffect(() => (token ? listen(queryClient) : undefined), [queryClient, token]);
}

function listen(queryClient: QueryClient): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let failures = 0;
  let isStopped = false;

  const refresh = (topic: MemberTopic | typeof EVERY_TOPIC): void =>
    void refreshTopic(queryClient, topic);

  async function connect(): Promise<void> {
    const { ticket } = await api<typeof createLiveTicket>("POST /wps/live/ticket");
    if (isStopped) return;
    source = new EventSource(`/wps/live?ticket=${ticket}`);
    source.onmessage = (event) => refresh(event.data);
    source.onerror = reconnectLater;
    source.onopen = () => {
      // Whatever changed before the stream opened went unheard.
      if (failures > 0) refresh(EVERY_TOPIC);
      else for (const topic of ["wallet", "rewards"] as const) refresh(topic);
      failures = 0;
    };
  }

  // A ticket works once, so the browser's own reconnection would only be refused.
  function reconnectLater(): void {
    source?.close();
    if (isStopped) return;
    const pause = Math.min(1_000 * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random());
    failures += 1;
    timer = window.setTimeout(() => connect().catch(reconnectLater), pause);
  }

  connect().catch(reconnectLater);
  return () => {
    isStopped = true;
    clearTimeout(timer);
    source?.close();
  };
}
