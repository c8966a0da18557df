import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { MEMBER_TOPICS } from "#contract/live-topics";
import type { createLiveTicket } from "#contract/session";
import { api } from "#shared/api.ts";
import { keepListening } from "#shared/keep-listening.ts";
import { useSession } from "./session-store.ts";
import { useWatchStore, type Watch } from "./use-watch.ts";

/** Keeps a member's live stream open. Each event names a topic: the first word of some query keys. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const token = useSession()?.token;
  useEffect(() => (token ? listen(queryClient) : undefined), [queryClient, token]);
}

function listen(queryClient: QueryClient): () => void {
  const atFirst = ["wallet", "rewards"] as const;
  return keepListening(queryClient, { open, onChange, topics: MEMBER_TOPICS, atFirst });
}

function onChange(reconnect: () => void): () => void {
  return useWatchStore.subscribe((now, before) => now.wanted === before.wanted || reconnect());
}

async function open(): Promise<EventSource> {
  useWatchStore.setState({ heard: undefined });
  const { ticket } = await api<typeof createLiveTicket>("POST /wps/live/ticket");
  const { wanted } = useWatchStore.getState();
  const address = `/wps/live?ticket=${ticket}`;
  return wanted ? openWatching(address, wanted) : new EventSource(address);
}

function openWatching(address: string, watch: Watch): EventSource {
  const source = new EventSource(`${address}&watch=${watch.channel}`);
  for (const kind of ["shared", "own"] as const) {
    source.addEventListener(kind, ({ data }) => watch.hear(kind, JSON.parse(data)));
  }
  source.addEventListener("open", () => useWatchStore.setState({ heard: watch }));
  source.addEventListener("error", () => useWatchStore.setState({ heard: undefined }));
  return source;
}
