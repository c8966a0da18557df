import { sql } from "kysely";
import { readHundredths, showHundredths } from "#maths/hundredths";
import { oddsOf, type PrizeMode } from "#maths/lottery/prices";
import type { SoldLine } from "#maths/lottery/tickets";
import { toDecimal } from "#maths/money";
import type { Bet, Product } from "#modules/betting/wagers";
import { column, type Tx, together } from "#platform/database/sql";
import { isRefusal, type Refusal } from "#platform/refusal";
import { exposureKey, loadExposure, type PricedLine } from "./exposure.ts";
import type { OrderedLine } from "./read-lines.ts";
import { refuse } from "./refusals.ts";
import {
  type Prices,
  readPrices,
  type StoredDraw,
  type StoredGame,
  targetReturnOf,
} from "./store.ts";

interface Purchase {
  issue: string;
  prizeMode: PrizeMode;
  lines: OrderedLine[];
}

type OnSale = Pick<StoredDraw, "id" | "gameId" | "issue" | "kind" | "closesAt"> &
  Pick<StoredGame, "minLineStake" | "maxLineStake" | "liabilityCap">;

interface Sale {
  id: bigint;
  drawId: bigint;
  memberId: bigint;
  prizeMode: PrizeMode;
  lines: SoldLine[];
  /** Null for a ticket bought with trial credits. */
  realStake: bigint | null;
}

/** The draws that each transaction has locked. One that opened since is not among them. */
const lockedDraws = new WeakMap<Tx, OnSale[]>();

export const ticketSales: Product<Purchase> = {
  name: "lottery",
  sharedLock: ({ gameId }) => gameId,
  async lock(tx, bets) {
    lockedDraws.set(tx, await lockOpenDraws(tx, bets));
  },
  async load({ tx, books, now }, bets) {
    const drawOf = ({ gameId, details }: Bet<Purchase>): OnSale | undefined =>
      lockedDraws.get(tx)?.find((draw) => draw.gameId === gameId && draw.issue === details.issue);
    const keys = bets.flatMap((bet) => {
      const draw = drawOf(bet);
      return draw ? bet.details.lines.map((line) => exposureKey(draw.id, line)) : [];
    });
    const [prices, exposure] = await together([readPrices(tx), loadExposure(tx, keys)]);
    const sales: Sale[] = [];

    return {
      decide(bet, roundId) {
        const { issue, prizeMode } = bet.details;
        const draw = drawOf(bet);
        if (!draw || now >= draw.closesAt) return refuse("issue_closed", { issue });
        const priced = priceLines(draw, bet.details, prices);
        if (isRefusal(priced)) return priced;
        const { memberId, book } = books.wallet(bet.bettor.memberId);
        const overCap = book === "real" && exposure.take(draw.id, priced, draw.liabilityCap);
        if (overCap) return overCap;

        const realStake = book === "real" ? bet.stake : null;
        const lines = priced.map(toSoldLine);
        sales.push({ id: roundId, drawId: draw.id, memberId, prizeMode, lines, realStake });
        return { bet: { issue, lineCount: lines.length }, sharedRound: issue };
      },
      async write() {
        if (sales.length > 0) await together([saveSales(tx, sales), exposure.save()]);
      },
    };
  },
};

// Only open ones, so that a late order never waits behind a settlement.
async function lockOpenDraws(tx: Tx, bets: Bet<Purchase>[]): Promise<OnSale[]> {
  const issues = bets.map((bet) => bet.details.issue);
  const { rows } = await sql<OnSale>`
    select id, game_id, issue, draws.kind, closes_at, min_line_stake, max_line_stake, liability_cap
    from lottery_draws as draws join lottery_games using (game_id)
    where state = 'open' and (game_id, issue) in (
      select * from unnest(${column(bets, "gameId")}::text[], ${issues}::text[])
    )
    order by id
    for no key update of draws`.execute(tx);
  return rows;
}

function priceLines(draw: OnSale, purchase: Purchase, prices: Prices): PricedLine[] | Refusal {
  const { minLineStake: lowest, maxLineStake: highest } = draw;
  const targetReturn = targetReturnOf(prices, purchase.prizeMode, draw.kind);
  const priced: PricedLine[] = [];
  for (const ordered of purchase.lines) {
    const { line, play, pick, stake, seenOdds } = ordered;
    if (stake < lowest || stake > highest) {
      return refuse("line_stake_out_of_range", { line, lowest, highest });
    }
    const odds = oddsOf(play, pick, targetReturn);
    if (seenOdds !== undefined && readHundredths(seenOdds) !== odds) {
      return refuse("line_odds_changed", { line, odds: showHundredths(odds) });
    }
    priced.push({ ...ordered, odds });
  }
  return priced;
}

function toSoldLine({ play, pick, stake, odds }: PricedLine): SoldLine {
  return { play: play.code, pick, stake: toDecimal(stake), odds };
}

async function saveSales(tx: Tx, sales: Sale[]): Promise<void> {
  await sql`
    with given as (
      select * from unnest(
        ${column(sales, "id")}::bigint[],
        ${column(sales, "drawId")}::bigint[],
        ${column(sales, "memberId")}::bigint[],
        ${column(sales, "prizeMode")}::text[],
        ${sales.map((sale) => JSON.stringify(sale.lines))}::json[],
        ${column(sales, "realStake")}::bigint[]
      ) as given (id, draw_id, member_id, prize_mode, lines, real_stake)
    ), saved as (
      insert into lottery_tickets (id, round_id, draw_id, member_id, prize_mode, lines)
      select id, id, draw_id, member_id, prize_mode, lines from given
    )
    update lottery_draws
    set has_tickets = true, tickets = tickets + sold.count, stakes = stakes + sold.total
    from (
      select draw_id, count(real_stake), coalesce(sum(real_stake), 0) as total from given group by 1
    ) as sold
    where lottery_draws.id = sold.draw_id`.execute(tx);
}
