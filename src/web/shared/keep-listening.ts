import type { QueryClient } from "@tanstack/react-query";
import { EVERY_TOPIC, type MemberTopic, type StaffTopic } from "#contract/live-topics";
import { refreshTopic } from "./refresh-topic.ts";

type Topics = readonly (MemberTopic | StaffTopic | typeof EVERY_TOPIC)[];

interface Stream {
  /** Called for each connection, because a ticket works once. */
  open(): Promise<EventSource>;
  /** Is given the means to move to a new connection, and gives the function that takes it back. */
  onChange?(reconnect: () => void): () => void;
  topics: Topics;
  /** What may change in the moment before the first connection. */
  atFirst: Topics;
}

const LONGEST_PAUSE = 30_000;

/**
 * Keeps a live stream open while the tab is shown, and gives the function that ends it. A browser
 * has six connections to a host over HTTP/1.1, so a hidden tab lets go of its own.
 */
export function keepListening(
  queryClient: QueryClient,
  { open, onChange, topics, atFirst }: Stream,
): () => void {
  const sources: EventSource[] = [];
  let timer: number | undefined;
  let attempt = 0;
  let failures = 0;
  let missed = document.hidden ? topics : atFirst;

  async function connect(): Promise<void> {
    clearTimeout(timer);
    attempt += 1;
    const own = attempt;
    const source = await open().catch(() => undefined);
    if (own !== attempt) return source?.close();
    if (!source) return reconnectLater();
    sources.push(source);
    source.onmessage = ({ data }) => void refreshTopic(queryClient, data);
    // The browser's own reconnection gives up for good at a proxy's 502.
    source.onerror = reconnectLater;
    source.onopen = () => {
      // Only now, so that nothing goes unheard between the two.
      for (const earlier of sources.splice(0, sources.indexOf(source))) earlier.close();
      for (const topic of failures > 0 ? ([EVERY_TOPIC] as const) : missed)
        void refreshTopic(queryClient, topic);
      failures = 0;
      missed = atFirst;
    };
  }

  function disconnect(): void {
    attempt += 1;
    clearTimeout(timer);
    for (const source of sources.splice(0)) source.close();
  }

  function reconnectLater(): void {
    disconnect();
    const pause = Math.min(1_000 * 2 ** failures, LONGEST_PAUSE) * (0.5 + Math.random());
    failures += 1;
    timer = window.setTimeout(connect, pause);
  }

  function followVisibility(): void {
    disconnect();
    if (document.hidden) missed = topics;
    else void connect();
  }

  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  const stopFollowing = onChange?.(() => document.hidden || connect());
  return () => {
    stopFollowing?.();
    document.removeEventListener("visibilitychange", followVisibility);
    disconnect();
  };
}
