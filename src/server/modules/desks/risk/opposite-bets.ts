import { sql } from "kysely";
import { column, groupedBy } from "#platform/database/sql";
import type { Evidence, Finding, Search } from "./finding.ts";
import type { LinkedGroup } from "./linked-groups.ts";

const LATEST_BETS = 500;
/** Two people who bet independently are on opposite sides about half the time. */
const LEAST_PERCENT_OPPOSED = 80;

const OPPOSITES = [
  ["player", "banker"],
  ["dragon", "tiger"],
  ["red", "black"],
  ["odd", "even"],
  ["low", "high"],
  ["small", "big"],
  ["home", "away"],
  ["over", "under"],
];

interface Position {
  memberId: bigint;
  roundId: bigint;
  placedAt: Date;
  /** A table's round or a match's market: its key, and its name for staff. */
  occasion: string;
  name: string;
  side: string;
  stake: bigint;
}

async function readPositions({ db, since }: Search, memberIds: bigint[]): Promise<Position[]> {
  const { rows } = await sql<Position>`
    with shared as materialized (
      select latest.* from unnest(${memberIds}::bigint[]) as given (member_id), lateral (
        (select id from table_bets where member_id = given.member_id order by id desc limit ${LATEST_BETS})
        union all
        (select id from sports_bets where member_id = given.member_id order by id desc limit ${LATEST_BETS})
      ) as bets
      join rounds as latest using (id) where placed_at > ${since}
    )
    select member_id, shared.id as round_id, placed_at, game_id || ' ' || shared_round as occasion,
      name || ', round ' || shared_round as name, chip ->> 'spot' as side,
      ((chip ->> 'stake')::numeric * 100000)::bigint as stake
    from shared join games using (game_id), json_array_elements(bet -> 'chips') as chip
    where shared_round is not null
    union all
    select member_id, shared.id, placed_at, concat_ws(' ', legs.fixture_id, kind, line),
      concat(home, ' v ', away, ', ', kind), side, stake
    from shared join sports_legs as legs on bet_id = shared.id
    join sports_selections on sports_selections.id = selection_id
    join sports_fixtures on sports_fixtures.id = legs.fixture_id
    order by round_id desc`.execute(db);
  return rows;
}

function areOpposed(first: Position, second: Position): boolean {
  return (
    first.memberId !== second.memberId &&
    first.side !== second.side &&
    OPPOSITES.some((sides) => sides.includes(first.side) && sides.includes(second.side))
  );
}

function findOpposed({ show }: Search, positions: Position[]): Evidence[] {
  for (const first of positions) {
    const second = positions.find((other) => areOpposed(first, other));
    if (!second) continue;
    const sides = [first, second].map(({ side, stake }) => `${show(stake)} on ${side}`);
    const memberIds = [first.memberId, second.memberId].map(String);
    const text = `${first.name}: ${sides.join(" against ")}`;
    return [{ memberIds, text, roundId: String(first.roundId), at: first.placedAt.toISOString() }];
  }
  return [];
}

export async function findOppositeBets(search: Search, group: LinkedGroup): Promise<Finding[]> {
  const positions = await readPositions(search, group.memberIds);
  const meetings = [...groupedBy(positions, ({ occasion }) => occasion).values()].filter(
    (bets) => new Set(column(bets, "memberId")).size > 1,
  );
  const opposed = meetings.flatMap((bets) => findOpposed(search, bets));
  const isHabit = opposed.length * 100 >= meetings.length * LEAST_PERCENT_OPPOSED;
  if (opposed.length < search.rules.oppositeRounds || !isHabit) return [];

  const memberIds = [...new Set(opposed.flatMap((one) => one.memberIds))].map(BigInt);
  const summary = `Linked accounts took opposite sides in ${opposed.length} of the ${meetings.length} rounds or markets that they shared.`;
  return [{ kind: "opposite_bets", memberIds, summary, evidence: [...opposed, ...group.links] }];
}
