import { SITE_CHANGED, settingsStamp } from "#modules/base/settings";
import { MINUTE } from "#platform/clock";
import { inTransaction, type Sql, type Tx } from "#platform/database/sql";
import { shareReply } from "#platform/http/send-reply";
import { type Platform, perProcess } from "#platform/platform";

/** For a change that sends no signal, such as the games that another process adds as it starts. */
const LIFETIME = MINUTE;
const MOST_LISTS = 500;

const listsOf = perProcess(({ signals }) => {
  const lists = new Map<string, { list: Promise<object>; expiresAt: number }>();
  signals.on(SITE_CHANGED, () => lists.clear());
  signals.onGap(() => lists.clear());
  return lists;
});

/**
 * Keeps a list that every visitor sees alike, until the site changes. Only for showing: a launch
 * or a bet asks the database whether its game is on offer.
 */
export function keptList<List extends object>(
  platform: Platform,
  question: unknown[],
  read: () => Promise<List>,
): Promise<List> {
  const lists = listsOf(platform);
  // A signal may clear the lists before this process has read the new settings.
  const key = JSON.stringify([settingsStamp(platform), ...question]);
  const now = platform.clock.now().getTime();
  let kept = lists.get(key);
  if (!kept || kept.expiresAt <= now) {
    kept = { list: read().then(shareReply), expiresAt: now + LIFETIME };
    kept.list.catch(() => lists.delete(key));
  }
  // A map keeps its order, so the first is the one that was asked for longest ago.
  lists.delete(key);
  lists.set(key, kept);
  const [stalest = ""] = lists.keys();
  if (lists.size > MOST_LISTS) lists.delete(stalest);
  return kept.list as Promise<List>;
}

/** The signal comes a moment after the commit, and whoever made the change may look sooner. */
export function changeCatalog<Value>(
  platform: Platform,
  db: Sql,
  change: (tx: Tx) => Promise<Value>,
): Promise<Value> {
  return inTransaction(db, change).finally(() => listsOf(platform).clear());
}
