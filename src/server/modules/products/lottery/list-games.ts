import { sql } from "kysely";
import type { LotteryGame } from "#contract/lottery";
import { showHundredths } from "#maths/hundredths";
import { type LotteryKind, lotteries } from "#maths/lottery/lotteries";
import { oddsOf, returnOf } from "#maths/lottery/prices";
import { toDecimal } from "#maths/money";
import { offeredGames } from "#modules/people/catalogue";
import { gather } from "#platform/gather";
import { shareReply } from "#platform/http/send-reply";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { openDraws } from "./open-draws.ts";
import { choosePrizeModes } from "./prize-mode.ts";
import { presentDraw } from "./read-draws.ts";
import { readPrices, type StoredDraw, targetReturnOf } from "./store.ts";

type Listing = { now: string; games: LotteryGame[] } | Refusal;

/** Every player asks when sales close and at the draw, so those who ask together share one answer. */
export const gamesListerOf = perProcess((platform) =>
  gather(async (modes: readonly string[]) => {
    const listings = new Map([...new Set(modes)].map((mode) => [mode, listGames(platform, mode)]));
    return Promise.all(modes.flatMap((mode) => listings.get(mode) ?? []));
  }),
);

export async function listGames(
  platform: Platform,
  askedMode: string | undefined,
): Promise<Listing> {
  const modeOf = await choosePrizeModes(platform, askedMode);
  if (isRefusal(modeOf)) return modeOf;
  const now = platform.clock.now();
  const offered = await offeredLotteries(platform);
  const prices = await readPrices(platform.db);
  const onSale = await drawsOnSale(platform, now, offered.length);
  const latest = await latestDraws(platform, now);

  const games = offered.flatMap((game): LotteryGame[] => {
    const ofGame = (draw: StoredDraw): boolean => draw.gameId === game.gameId;
    const [open, last] = [onSale.find(ofGame), latest.find(ofGame)];
    if (!open) return [];
    const { issue, closesAt, drawsAt, serverSeedHash, beacon } = presentDraw(platform, open);
    const prizeMode = modeOf(game.kind);
    const targetReturn = targetReturnOf(prices, prizeMode, game.kind);
    return [
      {
        ...game,
        issue,
        closesAt,
        drawsAt,
        serverSeedHash,
        beacon,
        prizeMode,
        targetReturn: showHundredths(targetReturn),
        minLineStake: toDecimal(game.minLineStake),
        maxLineStake: toDecimal(game.maxLineStake),
        maxTicketStake: toDecimal(game.maxStake),
        plays: pricedPlays(game.kind, targetReturn),
        latest: last ? presentDraw(platform, last) : null,
      },
    ];
  });
  return shareReply({ now: now.toISOString(), games });
}

function offeredLotteries(platform: Platform) {
  return offeredGames(platform)
    .innerJoin("lotteryGames", "lotteryGames.gameId", "games.gameId")
    .select(["games.gameId", "name", "iconUrl", "gameType", "vendorCode as vassalage", "maxStake"])
    .select(["kind", "everyMinutes", "minLineStake", "maxLineStake"])
    .orderBy("games.sortOrder")
    .orderBy("games.id")
    .execute();
}

async function drawsOnSale(
  platform: Platform,
  now: Date,
  gameCount: number,
): Promise<StoredDraw[]> {
  const query = platform.db
    .selectFrom("lotteryDraws")
    .selectAll()
    .distinctOn("gameId")
    .where("state", "=", "open")
    .where("closesAt", ">", now)
    .orderBy("gameId")
    .orderBy("drawsAt");
  const draws = await query.execute();
  if (draws.length >= gameCount) return draws;
  // Just after a start or a change of schedule, the background work may not have run yet.
  await openDraws(platform);
  return query.execute();
}

async function latestDraws({ db }: Platform, now: Date): Promise<StoredDraw[]> {
  const { rows } = await sql<StoredDraw>`
    select draw.* from lottery_games as game cross join lateral (
      select * from lottery_draws
      where game_id = game.game_id and draws_at <= ${now} and state not in ('refunding', 'cancelled')
      order by draws_at desc limit 1
    ) as draw`.execute(db);
  return rows;
}

function pricedPlays(kind: LotteryKind, targetReturn: number): LotteryGame["plays"] {
  return lotteries[kind].plays.map((play) => {
    const [example] = play.examples;
    return {
      play: play.code,
      example,
      odds: showHundredths(oddsOf(play, example, targetReturn)),
      return: showHundredths(returnOf(play, example, targetReturn)),
    };
  });
}
