import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { MEMBER_TOPICS } from "#contract/live-topics";
import type { createLiveTicket } from "#contract/session";
import { api } from "#shared/api.ts";
import { keepListening } from "#shared/keep-listening.ts";
import { useSession } from "./session-store.ts";

/** Keeps a member's live stream open. Each event names a topic: the first word of some query keys. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const token = useSession()?.token;
  useEffect(() => (token ? listen(queryClient) : undefined), [queryClient, token]);
}

function listen(queryClient: QueryClient): () => void {
  return keepListening(queryClient, { url, topics: MEMBER_TOPICS, atFirst: ["wallet", "rewards"] });
}

async function url(): Promise<string> {
  const { ticket } = await api<typeof createLiveTicket>("POST /wps/live/ticket");
  return `/wps/live?ticket=${ticket}`;
}
