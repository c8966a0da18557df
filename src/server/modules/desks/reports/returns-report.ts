import { sql } from "kysely";
import type { Period } from "#contract/admin/reports";
import type { GameReturn, readReturns } from "#contract/admin/rounds";
import type { ReplyOf } from "#contract/endpoint";
import { findDefinition } from "#maths/games/registry";
import { JACKPOT_BASE } from "#maths/games/slots/jackpot";
import { type Money, toDecimal, wholePesos } from "#maths/money";
import { POKER_GAMES } from "#maths/poker/games";
import { settingsOf } from "#modules/base/settings";
import { maximumWinSettings } from "#modules/betting/wagers";
import { readRealJackpot } from "#modules/products/house-games";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { judgeReturn, type PlaySums } from "./return-band.ts";

type Report = ReplyOf<typeof readReturns>;

type Spread = Omit<PlaySums, "stakes" | "payouts">;

interface GameRow extends Spread {
  gameId: string;
  gameName: string;
  stakes: Money;
  payouts: Money;
  /** What an aggregator states, or what a lottery's price tables aim at. */
  statedReturns: number[];
}

const MOST_GAMES = 500;
const JACKPOT_WINS_SHOWN = 20;

export async function buildReturns(platform: Platform, db: Sql, period: Period): Promise<Report> {
  const { amount } = settingsOf(platform, maximumWinSettings);
  const spreads = await readSharedSpreads(db, period);
  const games = await readGames(db, period);
  return {
    list: games.map((game) => presentGame(game, spreads.get(game.gameId))),
    maximumWin: toDecimal(wholePesos(amount)),
    jackpot: { amount: toDecimal(await readRealJackpot(db)), wins: await listJackpotWins(db) },
  };
}

/** Every house game, and the vendors' games and sports that were played. Poker has no return of its own. */
async function readGames(db: Sql, { from, to }: Period): Promise<GameRow[]> {
  const { rows } = await sql<GameRow>`
    select game_id, name as game_name,
      coalesce(sum(rounds), 0)::float8 as rounds,
      coalesce(sum(stakes), 0)::bigint as stakes,
      coalesce(sum(payouts), 0)::bigint as payouts,
      coalesce(sum(stake_squares), 0)::float8 as stake_squares,
      coalesce(sum(stake_payout_products), 0)::float8 as stake_payout_products,
      coalesce(sum(payout_squares), 0)::float8 as payout_squares,
      to_json(array_remove(array[stated_return] || array(
        select (to_json(prices) ->> kind)::float8 / 100
        from lottery_games, lottery_prices as prices where lottery_games.game_id = games.game_id
      ), null)) as stated_returns
    from games
    left join (select * from daily_games where day between ${from} and ${to}) as days using (game_id)
    where (day is not null or (aggregator is null and launchable and games.game_type <> 'SPORTS'))
      and game_id <> all(${POKER_GAMES}::text[])
    group by games.id order by stakes desc, name limit ${MOST_GAMES}`.execute(db);
  return rows;
}

/** Bets on one table round or draw win and lose together, so the band counts them as one. */
async function readSharedSpreads(db: Sql, { from, to }: Period): Promise<Map<string, Spread>> {
  const { rows } = await sql<Spread & { gameId: string }>`
    select game_id, count(*)::float8 as rounds,
      sum(stakes::float8 * stakes) as stake_squares,
      sum(stakes::float8 * payouts) as stake_payout_products,
      sum(payouts::float8 * payouts) as payout_squares
    from shared_round_totals where day between ${from} and ${to} and stakes > 0
    group by game_id`.execute(db);
  return new Map(rows.map((row) => [row.gameId, row]));
}

function presentGame(row: GameRow, sharedSpread?: Spread): GameReturn {
  const { gameId, gameName, rounds, stakes, payouts, statedReturns } = row;
  const sums = { ...row, ...sharedSpread, stakes: Number(stakes), payouts: Number(payouts) };
  return {
    gameId,
    gameName,
    rounds,
    stakes: toDecimal(stakes),
    payouts: toDecimal(payouts),
    ...judgeReturn(sums, [...theoreticalReturns(gameId), ...statedReturns]),
  };
}

/** Every return that one of our games can give, in percent. */
function theoreticalReturns(gameId: string): number[] {
  const returns = findDefinition(gameId)?.versions.at(-1)?.returns() ?? [];
  return returns.map(
    ({ numerator, denominator }) => Number((numerator * 100_000_000n) / denominator) / 1_000_000,
  );
}

async function listJackpotWins(db: Sql): Promise<Report["jackpot"]["wins"]> {
  const wins = await db
    .selectFrom("jackpotWins")
    .innerJoin("rounds", "rounds.id", "roundId")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select(["roundId", "fromPool", "wonAt", "games.name"])
    .where("book", "=", "real")
    .where("isVoided", "=", false)
    .orderBy("roundId", "desc")
    .limit(JACKPOT_WINS_SHOWN)
    .execute();
  return wins.map(({ roundId, fromPool, wonAt, name }) => ({
    roundId: String(roundId),
    gameName: name,
    amount: toDecimal(JACKPOT_BASE + fromPool),
    wonAt: wonAt.toISOString(),
  }));
}
