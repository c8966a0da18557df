import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";
import type { Channel, NewsKind } from "#contract/live-topics";

export interface Watch {
  channel: Channel;
  hear(kind: NewsKind, news: unknown): void;
}

interface Listeners<Shared, Own> {
  shared?(news: Shared): void;
  own?(news: Own): void;
}

/** What the screen wants the live stream to watch, and what the open stream does. */
export const useWatchStore = create<{ wanted?: Watch; heard?: Watch }>(() => ({}));

/** Has the live stream bring one game's news. While this gives false, the screen must ask for it. */
export function useWatch<Shared = never, Own = never>(
  channel: Channel,
  listeners: Listeners<Shared, Own>,
): boolean {
  const hear = useEffectEvent((kind: NewsKind, news: unknown) => listeners[kind]?.(news as never));
  useEffect(() => {
    useWatchStore.setState({ wanted: { channel, hear } });
    return () => useWatchStore.setState({ wanted: undefined });
  }, [channel]);
  return useWatchStore(({ wanted, heard }) => heard !== undefined && heard === wanted);
}
