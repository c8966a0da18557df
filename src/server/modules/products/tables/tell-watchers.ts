import { setTimeout as sleep } from "node:timers/promises";
import { ownTableNews, tableNews } from "#contract/tables";
import { isTableId, type TableId, tableGames } from "#maths/games/table-games";
import { nextMomentOf } from "#maths/tables/timetable";
import { readWallets } from "#modules/base/ledger";
import { presentWallet, type Watcher } from "#modules/people/members";
import { readSittings } from "#modules/people/protection";
import { SECOND } from "#platform/clock";
import { column, inSnapshot } from "#platform/database/sql";
import { sendNews, streamsIn } from "#platform/http/live-streams";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { lastBets, readRounds } from "./read-table.ts";

export const LOOK_EVERY = SECOND / 4;
const PAUSE_AFTER_FAILURE = 2 * SECOND;

interface Telling {
  dueAt: number;
  isBusy: boolean;
  /** The round and state that were last told. */
  told: string;
}

const tellingsOf = perProcess(() => {
  const gameIds = Object.keys(tableGames).filter(isTableId);
  return new Map(
    gameIds.map((gameId): [TableId, Telling] => [gameId, { dueAt: 0, isBusy: false, told: "" }]),
  );
});

/** Each process looks at a table once for all its own watchers, so no result needs a signal. */
export async function tellDueTables(platform: Platform): Promise<void> {
  const { clock, background } = platform;
  for (const [gameId, telling] of tellingsOf(platform)) {
    const wait = telling.dueAt - clock.now().getTime();
    if (telling.isBusy || wait > LOOK_EVERY || !streamsIn(platform, `table:${gameId}`)) continue;
    telling.isBusy = true;
    background.run("tell a table's watchers", async () => {
      // A timer may fire a millisecond early.
      await sleep(Math.max(wait, 0) + 2);
      await tell(platform, gameId, telling).finally(() => {
        telling.isBusy = false;
      });
    });
  }
}

async function tell(platform: Platform, gameId: TableId, telling: Telling): Promise<void> {
  const { clock } = platform;
  telling.dueAt = clock.now().getTime() + PAUSE_AFTER_FAILURE;
  const table = await readRounds(platform, gameId);
  if (isRefusal(table)) return;

  telling.dueAt = nextMomentOf(table);
  const standing = `${table.current.round} ${table.current.state}`;
  if (standing === telling.told) return;
  telling.told = standing;
  const news = tableNews.parse({ ...table, serverTime: clock.now().toISOString() });
  sendNews(streamsIn(platform, `table:${gameId}`) ?? [], "shared", news);
}

/** From one snapshot, so that a page can tell by the bets how new the figures are. */
export async function readOwnTableNews(
  platform: Platform,
  gameId: string,
  watchers: Watcher[],
): Promise<unknown[]> {
  if (!isTableId(gameId)) return [];
  const memberIds = column(watchers, "id");
  const { bets, walletOf, sittingOf } = await inSnapshot(platform.db, async (tx) => ({
    bets: await lastBets(tx, memberIds, gameId),
    walletOf: await readWallets(tx, memberIds),
    sittingOf: await readSittings(platform, tx, memberIds),
  }));
  return watchers.map((watcher) =>
    ownTableNews.parse({
      bets: bets.get(watcher.id),
      wallet: presentWallet(walletOf(watcher.id)),
      sitting: sittingOf(watcher),
    }),
  );
}
