import { setImmediate as nextTurn } from "node:timers/promises";
import type { MemberTopic } from "#contract/live-topics";
import { column, inGroups } from "#platform/database/sql";
import { type Diversion, type LiveStream, sendNews, sendTopic } from "#platform/http/live-streams";
import { type Platform, perProcess } from "#platform/platform";
import { findOpenSessions } from "./sessions.ts";

/** The member and the session that opened a stream. */
export interface Watcher {
  id: bigint;
  sessionId: bigint;
}

/** What a watcher is sent in a topic's place, so that a crowd need not ask for it one by one. */
interface OwnNews {
  topic: MemberTopic;
  /** In the watchers' order. One who gets nothing is sent the topic. */
  read(subject: string, watchers: Watcher[]): Promise<unknown[]>;
}

type Waiting = Map<LiveStream, Watcher>;

const WATCHERS_A_READ = 250;

const stateOf = perProcess(() => ({
  offers: new Map<string, OwnNews>(),
  /** By channel, while it is being read for. */
  waiting: new Map<string, Waiting>(),
}));

export function offerOwnNews(platform: Platform, kind: "table" | "cards", news: OwnNews): void {
  stateOf(platform).offers.set(kind, news);
}

export function divertToOwnNews(
  platform: Platform,
  channel: string,
  watcher: Watcher,
): Diversion | undefined {
  const { offers, waiting } = stateOf(platform);
  const [kind = "", subject = ""] = channel.split(":");
  const news = offers.get(kind);
  if (!news) return undefined;

  return (topic, stream) => {
    if (topic !== news.topic) return false;
    if (waiting.get(channel)?.set(stream, watcher)) return true;
    const line: Waiting = new Map([[stream, watcher]]);
    waiting.set(channel, line);
    platform.background.run("send own news", async () => {
      // The rest of a settlement's signals come in this turn.
      await nextTurn();
      // One read at a time, so that older news never follows newer.
      while (line.size > 0) await tellLine(platform, news, subject, line);
      waiting.delete(channel);
    });
    return true;
  };
}

async function tellLine(
  platform: Platform,
  news: OwnNews,
  subject: string,
  line: Waiting,
): Promise<void> {
  const taken = [...line];
  line.clear();
  for (const group of inGroups(taken, WATCHERS_A_READ)) {
    const watchers = column(group, 1);
    const told = await readForOpenSessions(platform, news, subject, watchers).catch((error) => {
      platform.log.warn({ err: error }, "Watchers' own news could not be read");
      return undefined;
    });
    for (const [stream, watcher] of group) {
      const own = told?.get(watcher);
      if (own) sendNews([stream], "own", own);
      else sendTopic([stream], news.topic);
    }
  }
}

/** A stream outlives a logout or a lock, so each piece of news checks its session anew. */
async function readForOpenSessions(
  platform: Platform,
  news: OwnNews,
  subject: string,
  watchers: Watcher[],
): Promise<Map<Watcher, unknown>> {
  const open = await findOpenSessions(platform, column(watchers, "sessionId"));
  const admitted = watchers.filter(({ sessionId }) => open.has(sessionId));
  const told = admitted.length > 0 ? await news.read(subject, admitted) : [];
  return new Map(admitted.map((watcher, place) => [watcher, told[place]]));
}
