import { sql } from "kysely";
import { sumOf, wholePesos } from "#maths/money";
import { column, groupedBy } from "#platform/database/sql";
import type { Finding, Search } from "./finding.ts";

const LATEST_HANDS = 500;
const FEWEST_HANDS = 3;
const LEAST_PERCENT_OF_LOSSES = 80n;
const MOST_PERCENT_BACK = 10n;

interface Flow {
  memberId: bigint;
  otherId: bigint;
  handId: bigint;
  endedAt: Date;
  /** What the member lost to the other in one hand. Negative for what they won from them. */
  amount: bigint;
}

/** In a hand, each loser's chips are divided among the winners by what those won. */
async function readFlows({ db, since }: Search, memberIds: bigint[]): Promise<Flow[]> {
  const { rows } = await sql<Flow>`
    select own.member_id, other.member_id as other_id, own.hand_id, ended_at,
      (-sign(own.net) * abs(own.net::numeric * other.net) / won.total)::bigint as amount
    from unnest(${memberIds}::bigint[]) as given (member_id)
    cross join lateral (
      select * from poker_hand_players where member_id = given.member_id
      order by hand_id desc limit ${LATEST_HANDS}
    ) as own
    join poker_hands on poker_hands.id = own.hand_id and book = 'real' and ended_at > ${since}
    join poker_hand_players as other on other.hand_id = own.hand_id and sign(other.net) * sign(own.net) < 0
    cross join lateral (
      select sum(net) as total from poker_hand_players where hand_id = own.hand_id and net > 0
    ) as won
    order by own.hand_id desc`.execute(db);
  return rows;
}

function lossesIn(flows: Flow[]): bigint {
  return sumOf(column(flows, "amount").filter((amount) => amount > 0n));
}

/** A weak player loses to everyone and wins some back. One who passes money on does neither. */
function judge({ rules, show }: Search, flows: Flow[], allLosses: bigint): Finding[] {
  const lost = lossesIn(flows);
  const wonBack = lost - sumOf(column(flows, "amount"));
  const hands = flows.filter(({ amount }) => amount > 0n).length;
  const isOneWay =
    lost >= wholePesos(rules.chipAmount) &&
    hands >= FEWEST_HANDS &&
    lost * 100n >= allLosses * LEAST_PERCENT_OF_LOSSES &&
    wonBack * 100n <= lost * MOST_PERCENT_BACK;
  if (!isOneWay || !flows[0]) return [];

  const memberIds = [flows[0].memberId, flows[0].otherId];
  const evidence = flows.map(({ handId, amount, endedAt }) => ({
    memberIds: (amount > 0n ? memberIds : memberIds.toReversed()).map(String),
    text: `Hand ${handId}: the first lost ${show(amount > 0n ? amount : -amount)} to the second`,
    at: endedAt.toISOString(),
  }));
  const summary = `${show(lost)} went one way in ${hands} hands, and ${show(wonBack)} came back.`;
  return [{ kind: "chip_flow", memberIds, summary, evidence }];
}

export async function findChipFlows(search: Search, memberIds: bigint[]): Promise<Finding[]> {
  const byMember = groupedBy(await readFlows(search, memberIds), (flow) => flow.memberId);
  return [...byMember.values()].flatMap((flows) => {
    const allLosses = lossesIn(flows);
    const byOther = groupedBy(flows, (flow) => flow.otherId);
    return [...byOther.values()].flatMap((between) => judge(search, between, allLosses));
  });
}
