import type { ServerResponse } from "node:http";
import {
  EVERY_TOPIC,
  type MemberAudience,
  type NewsKind,
  type TopicFor,
} from "#contract/live-topics";
import { SECOND } from "../clock.ts";
import type { Sql } from "../database/sql.ts";
import { liveStreamCount } from "../metrics.ts";
import { type Platform, perProcess } from "../platform.ts";
import type { RawReply } from "./call.ts";

const SIGNAL = "live";
/** Together, the longest silence. A stream that has news needs no heartbeat. */
const HEARTBEAT = { after: 24 * SECOND, lookEvery: SECOND };
const MOST_STREAMS_PER_READER = 8;
const MOST_UNSENT_BYTES = 64 * 1024;

export interface LiveStream {
  response: ServerResponse;
  /** By `performance.now()`. */
  writtenAt: number;
  divert: Diversion | undefined;
}

/** Answers true if it will tell the stream of this topic itself. */
export type Diversion = (topic: string, stream: LiveStream) => boolean;

const streamsOf = perProcess(({ signals, background }) => {
  const everyStream = new Set<LiveStream>();
  const audiences = new Map<string, Set<LiveStream>>();

  signals.on(SIGNAL, (detail) => {
    const [audience = "", topic = ""] = detail.split(" ");
    const streams = [...(audiences.get(audience) ?? [])];
    const undiverted = streams.filter((stream) => !stream.divert?.(topic, stream));
    sendTopic(undiverted, topic);
  });
  signals.onGap(() => sendTopic(everyStream, EVERY_TOPIC));
  background.repeat("live heartbeat", HEARTBEAT.lookEvery, async () => {
    const longAgo = performance.now() - HEARTBEAT.after;
    const silent = [...everyStream].filter(({ writtenAt }) => writtenAt < longAgo);
    write(silent, ":\n\n");
  });
  background.stopping.addEventListener("abort", () => {
    for (const { response } of everyStream) response.end();
  });
  return { everyStream, audiences };
});

function write(streams: Iterable<LiveStream>, text: string): void {
  const [bytes, now] = [Buffer.from(text), performance.now()];
  for (const stream of streams) {
    const { response } = stream;
    stream.writtenAt = now;
    // A reader that has fallen far behind is dropped; it catches up on reconnecting.
    if (response.writableLength > MOST_UNSENT_BYTES) response.destroy();
    else if (!response.writableEnded) response.write(bytes);
  }
}

export function sendTopic(streams: Iterable<LiveStream>, topic: string): void {
  write(streams, `data: ${topic}\n\n`);
}

export function sendNews(streams: Iterable<LiveStream>, kind: NewsKind, news: unknown): void {
  write(streams, `event: ${kind}\ndata: ${JSON.stringify(news)}\n\n`);
}

/** An audience's streams in this process, if it has any. */
export function streamsIn(platform: Platform, audience: string): Set<LiveStream> | undefined {
  return streamsOf(platform).audiences.get(audience);
}

/**
 * Tells an audience's browsers, in every process, that a topic has changed. The signal carries
 * no data: whoever hears it reads again, and so passes a guard.
 */
export function announce<Audience extends MemberAudience | "staff">(
  { signals }: Platform,
  db: Sql,
  audience: Audience | Audience[],
  topic: TopicFor<Audience>,
): Promise<void> {
  const details = [audience].flat().map((name) => `${name} ${topic}`);
  return signals.send(db, SIGNAL, details);
}

/** Opens server-sent events for one reader, who also hears the wider audiences named. */
export function openLiveStream(
  platform: Platform,
  reader: string,
  groups: string[],
  divert?: Diversion,
): RawReply {
  return {
    type: "text/event-stream",
    headers: { "x-accel-buffering": "no" },
    takeOver(response) {
      const readerStreams = [...(streamsIn(platform, reader) ?? [])];
      if (readerStreams.length >= MOST_STREAMS_PER_READER) readerStreams[0]?.response.end();
      const stream = { response, writtenAt: 0, divert };
      join(platform, stream, [reader, ...groups]);
      write([stream], ":\n\n");
      if (platform.background.stopping.aborted) response.end();
    },
  };
}

function join(platform: Platform, stream: LiveStream, names: string[]): void {
  const { everyStream, audiences } = streamsOf(platform);
  everyStream.add(stream);
  for (const name of names) audiences.set(name, (audiences.get(name) ?? new Set()).add(stream));
  liveStreamCount.inc();

  stream.response.once("close", () => {
    everyStream.delete(stream);
    for (const name of names) {
      audiences.get(name)?.delete(stream);
      if (audiences.get(name)?.size === 0) audiences.delete(name);
    }
    liveStreamCount.dec();
  });
}
