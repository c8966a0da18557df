import { sql } from "kysely";
import { showHundredths } from "#maths/hundredths";
import { groupedBy } from "#platform/database/sql";
import type { Finding, Search } from "./finding.ts";

const LATEST_BETS = 200;
const LEAST_PERCENT_BEATEN = 70;

interface Priced {
  memberId: bigint;
  betId: bigint;
  placedAt: Date;
  name: string;
  taken: number;
  closing: number;
}

/**
 * A price cannot change once its match has started, so what stands then is the closing price,
 * unless a feed had stopped tending it. A bet that was cashed out took its price all the same.
 */
async function readPrices({ db, now, since }: Search, memberIds: bigint[]): Promise<Priced[]> {
  const { rows } = await sql<Priced>`
    select distinct on (given.member_id, selection_id) given.member_id, bet_id, placed_at,
      concat(home, ' v ', away, ', ', kind, ' ', side) as name,
      legs.odds as taken, selections.odds as closing
    from unnest(${memberIds}::bigint[]) as given (member_id)
    cross join lateral (
      select id from sports_bets where member_id = given.member_id order by id desc limit ${LATEST_BETS}
    ) as bets
    join rounds on rounds.id = bets.id and placed_at > ${since}
    join sports_legs as legs on bet_id = bets.id and verdict is distinct from 'void'
    join sports_selections as selections on selections.id = selection_id and not is_withdrawn
    join sports_fixtures on sports_fixtures.id = legs.fixture_id and starts_at <= ${now}
      and not (is_priced_by_feed and (is_dropped or coalesce(prices_expire_at < starts_at, false)))
    order by given.member_id, selection_id desc, bet_id`.execute(db);
  return rows;
}

function judge({ rules }: Search, memberId: bigint, prices: Priced[]): Finding[] {
  const beaten = prices.filter(({ taken, closing }) => taken > closing).length;
  const edges = prices.map(({ taken, closing }) => (taken / closing - 1) * 100);
  const edge = edges.reduce((total, one) => total + one, 0) / prices.length;
  const isSharp =
    prices.length >= rules.closingBets &&
    beaten * 100 >= prices.length * LEAST_PERCENT_BEATEN &&
    edge >= rules.closingEdgePercent;
  if (!isSharp) return [];

  const summary = `Beat the closing price on ${beaten} of ${prices.length} selections, by ${edge.toFixed(1)}% on average.`;
  const evidence = prices.map(({ betId, name, taken, closing, placedAt }) => ({
    memberIds: [String(memberId)],
    text: `${name}: took ${showHundredths(taken)}, closed at ${showHundredths(closing)}`,
    roundId: String(betId),
    at: placedAt.toISOString(),
  }));
  return [{ kind: "closing_price", memberIds: [memberId], summary, evidence }];
}

export async function findSharpBettors(search: Search, memberIds: bigint[]): Promise<Finding[]> {
  const byMember = groupedBy(await readPrices(search, memberIds), (price) => price.memberId);
  return [...byMember].flatMap(([memberId, prices]) => judge(search, memberId, prices));
}
