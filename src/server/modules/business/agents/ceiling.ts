import { sql } from "kysely";
import type { Rates } from "#contract/agents";
import type { SalaryTerms } from "#contract/commissions";
import { GAME_GROUPS, type GameGroup } from "#maths/game-groups";
import type { Levels } from "#modules/business/club";
import { MemberType } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { highestPercent, toRate } from "./rules.ts";

/** Above this share of the edge, betting only for what is given back could pay. */
const PERCENT_OF_EDGE = 80;

interface Limits {
  levels: Levels;
  smallestEdges: Rates;
}

/** What the house pays, or has offered to pay, on the bets of one top agent's team. */
interface Commitment {
  name: string;
  rates: Partial<Rates> | null;
  salaries: SalaryTerms[] | null;
}

/** Checks one top agent, or else the VIP rebates alone and then every top agent. */
export async function checkCeiling(
  db: Sql,
  now: Date,
  { levels, smallestEdges }: Limits,
  agentId?: bigint,
): Promise<Refusal | undefined> {
  const commitments = await readCommitments(db, now, agentId);
  for (const group of GAME_GROUPS) {
    const limit = ceilingOf(smallestEdges, group);
    const vip = levels.map(({ name, rebates }) => ({ name, total: toRate(rebates[group]) }));
    const highestVip = Math.max(0, ...vip.map(({ total }) => total));
    const teams = commitments.map((agent) => ({
      name: agent.name,
      total: highestVip + rateOf(agent, group),
    }));
    const over = [...vip, ...teams].find(({ total }) => total > limit);
    if (!over) continue;
    const percents = { total: over.total / 100, limit: limit / 100 };
    return refuse("rates_above_ceiling", { name: over.name, group, ...percents });
  }
  return undefined;
}

function ceilingOf(smallestEdges: Rates, group: GameGroup): number {
  return Math.floor((toRate(smallestEdges[group]) * PERCENT_OF_EDGE) / 100);
}

/** The most that a top agent without a salary may earn, in hundredths of a percent. */
export function roomForRebate({ levels, smallestEdges }: Limits, group: GameGroup): number {
  const vipRates = levels.map(({ rebates }) => toRate(rebates[group]));
  return ceilingOf(smallestEdges, group) - Math.max(0, ...vipRates);
}

function rateOf({ rates, salaries }: Commitment, group: GameGroup): number {
  const highest = (kind: SalaryTerms["kind"]): number => {
    const counted = salaries?.filter((it) => it.kind === kind && it.groups.includes(group)) ?? [];
    return toRate(Math.max(0, ...counted.map(highestPercent)));
  };
  return (rates?.[group] ?? 0) + highest("daily") + highest("hourly");
}

async function readCommitments(db: Sql, now: Date, agentId?: bigint): Promise<Commitment[]> {
  const { rows } = await sql<Commitment>`
    select username as name,
      (select json_object_agg(game_group, rate) from agent_rates where agent_id = members.id) as rates,
      (select json_agg(terms) from agent_contracts
        where agent_id = members.id and payer_id is null and kind <> 'dividend'
          and status in ('offered', 'accepted')
          and (ends_at is null or ends_at > greatest(starts_at, ${now}))) as salaries
    from members
    where type = ${sql.lit(MemberType.topAgent)} and ${agentId ? sql`id = ${agentId}` : sql`true`}`.execute(
    db,
  );
  return rows;
}
