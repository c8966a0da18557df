import { PassThrough } from "node:stream";
import { EVERY_TOPIC, type MemberAudience, type TopicFor } from "#contract/live-topics";
import { SECOND } from "../clock.ts";
import type { Sql } from "../database/sql.ts";
import { liveStreamCount } from "../metrics.ts";
import { type Platform, perProcess } from "../platform.ts";
import type { RawReply } from "./call.ts";

const SIGNAL = "live";
const HEARTBEAT = 25 * SECOND;
const MOST_STREAMS_PER_READER = 8;

const audiencesOf = perProcess(({ signals, background }) => {
  const audiences = new Map<string, Set<PassThrough>>();
  const everyStream = (): Set<PassThrough> =>
    new Set([...audiences.values()].flatMap((streams) => [...streams]));

  signals.on(SIGNAL, (detail) => {
    const [audience = "", topic = ""] = detail.split(" ");
    write(audiences.get(audience) ?? [], `data: ${topic}\n\n`);
  });
  signals.onGap(() => write(everyStream(), `data: ${EVERY_TOPIC}\n\n`));
  background.repeat("live heartbeat", HEARTBEAT, async () => write(everyStream(), ":\n\n"));
  background.stopping.addEventListener("abort", () => {
    for (const stream of everyStream()) stream.end();
  });
  return audiences;
});

function write(streams: Iterable<PassThrough>, text: string): void {
  for (const stream of streams) {
    // A reader that has fallen a whole buffer behind is dropped; it catches up on reconnecting.
    if (stream.writable && !stream.write(text)) stream.destroy();
  }
}

/**
 * Tells an audience's browsers, in every process, that a topic has changed. The event carries
 * no data: the browser asks again through a guarded route.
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
export function openLiveStream(platform: Platform, reader: string, ...groups: string[]): RawReply {
  const audiences = audiencesOf(platform);
  const stream = new PassThrough();
  const readerStreams = [...(audiences.get(reader) ?? [])];
  if (readerStreams.length >= MOST_STREAMS_PER_READER) readerStreams[0]?.end();

  for (const audience of [reader, ...groups]) {
    const streams = audiences.get(audience) ?? new Set();
    audiences.set(audience, streams.add(stream));
    stream.once("close", () => {
      streams.delete(stream);
      if (streams.size === 0) audiences.delete(audience);
    });
  }
  liveStreamCount.inc();
  stream.once("close", () => liveStreamCount.dec());
  stream.write(":\n\n");
  return { body: stream, type: "text/event-stream", headers: { "x-accel-buffering": "no" } };
}
