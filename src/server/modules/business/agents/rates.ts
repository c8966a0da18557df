import { type Generated, type RawBuilder, sql } from "kysely";
import type { RateChanges, Rates } from "#contract/agents";
import { forEachGroup, GAME_GROUPS } from "#maths/game-groups";
import { type Author, recordChange } from "#modules/base/audit";
import { settingsOf } from "#modules/base/settings";
import { type Levels, vipSettings } from "#modules/business/club";
import { tellMember } from "#modules/people/members";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkCeiling } from "./ceiling.ts";
import { refuse } from "./refusals.ts";
import { toRate } from "./rules.ts";
import { agentSettings } from "./settings.ts";
import { TOPIC } from "./store.ts";
import { changeTree, findAgent, findSubAgent, isPlacedBelow, readUplines } from "./tree.ts";

declare module "#platform/database/sql" {
  interface Tables {
    agentRates: { agentId: bigint; gameGroup: string; rate: number };
    pastAgentRates: {
      id: Generated<bigint>;
      agentId: bigint;
      gameGroup: string;
      rate: number;
      until: Date;
    };
  }
}

interface RateChange {
  username: string;
  rates: RateChanges;
}

export function toPercents(rates: Partial<Rates> | null): Rates {
  return forEachGroup((group) => (rates?.[group] ?? 0) / 100);
}

export async function readRates(db: Sql, agentId: bigint): Promise<Rates> {
  const { rows } = await sql<{ rates: Partial<Rates> | null }>`
    select json_object_agg(game_group, rate) as rates from agent_rates where agent_id = ${agentId}`.execute(
    db,
  );
  return toPercents(rows[0]?.rates ?? null);
}

export function setSubAgentRates(
  platform: Platform,
  agentId: bigint,
  { username, rates }: RateChange,
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const subAgent = await findSubAgent(tx, agentId, username);
    return isRefusal(subAgent) ? subAgent : saveRates(platform, tx, subAgent.id, rates);
  });
}

export function setRatesByStaff(
  platform: Platform,
  author: Author,
  { username, rates, reason }: RateChange & { reason: string },
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const agent = await findAgent(tx, username);
    if (isRefusal(agent)) return agent;
    const before = await readRates(tx, agent.id);
    const change = { before, after: { ...before, ...rates }, reason };
    await recordChange(tx, author, {
      action: "agent.rates",
      subject: `player:${agent.username}`,
      ...change,
    });
    return saveRates(platform, tx, agent.id, rates);
  });
}

async function saveRates(
  platform: Platform,
  tx: Tx,
  agentId: bigint,
  changes: RateChanges,
): Promise<null | Refusal> {
  const rates = { ...(await readRates(tx, agentId)), ...changes };
  const [upline] = await readUplines(tx, agentId);
  const limits = upline ? await readRates(tx, upline.id) : rates;
  const group = GAME_GROUPS.find((kind) => rates[kind] > limits[kind]);
  if (group) return refuse("rate_above_upline", { group, limit: limits[group] }).at(group);

  const now = platform.clock.now();
  const given = sql`
    select ${agentId}::bigint as agent_id, * from unnest(
      ${[...GAME_GROUPS]}::text[], ${GAME_GROUPS.map((kind) => toRate(rates[kind]))}::integer[]
    ) as listed (game_group, rate)`;
  await writeRates(tx, given, now);
  await lowerRatesBelow(tx, agentId, now);
  await tellMember(platform, tx, agentId, TOPIC);
  return (await checkAgentCeiling(platform, tx, agentId)) ?? null;
}

/** Brings every rate in an agent's team down to the agent's own. */
export function lowerRatesBelow(tx: Tx, agentId: bigint, now: Date): Promise<void> {
  const lowered = sql`
    select agent_id, game_group, least(rate, coalesce(
      (select rate from agent_rates where agent_id = ${agentId} and game_group = below.game_group), 0)) as rate
    from agent_rates as below join placements on member_id = agent_id
    where until is null and ${isPlacedBelow(agentId)}`;
  return writeRates(tx, lowered, now);
}

/** Each rate that changes is kept, for the bets that settled under it. */
async function writeRates(tx: Tx, rates: RawBuilder<unknown>, now: Date): Promise<void> {
  await sql`
    with changed as (
      select agent_id, game_group, given.rate, coalesce(agent_rates.rate, 0) as old_rate
      from (${rates}) as given left join agent_rates using (agent_id, game_group)
      where given.rate <> coalesce(agent_rates.rate, 0)
    ), kept as (
      insert into past_agent_rates (agent_id, game_group, rate, until)
      select agent_id, game_group, old_rate, ${now}::timestamptz from changed
    )
    insert into agent_rates select agent_id, game_group, rate from changed
    on conflict (agent_id, game_group) do update set rate = excluded.rate`.execute(tx);
}

/** Call it after the change, in its transaction. A sub-agent's rates come out of its top agent's. */
export function checkAgentCeiling(
  platform: Platform,
  tx: Tx,
  agentId: bigint,
): Promise<Refusal | undefined> {
  const limits = { ...settingsOf(platform, vipSettings), ...settingsOf(platform, agentSettings) };
  return checkCeiling(tx, platform.clock.now(), limits, agentId);
}

export function checkVipCeiling(platform: Platform, levels: Levels): Promise<Refusal | undefined> {
  const { smallestEdges } = settingsOf(platform, agentSettings);
  return checkCeiling(platform.db, platform.clock.now(), { levels, smallestEdges });
}
