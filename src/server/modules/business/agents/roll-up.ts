import { type Generated, type RawBuilder, sql } from "kysely";
import type { Money } from "#maths/money";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type Slice, slicePlay } from "./slice-play.ts";

declare module "#platform/database/sql" {
  interface Tables {
    memberHours: {
      placementId: bigint;
      hour: Date;
      gameGroup: string;
      validBets: Money;
      revenue: Money;
    };
    teamHours: {
      agentId: bigint;
      hour: Date;
      gameGroup: Generated<string>;
      rate: Generated<number>;
      validBets: Generated<Money>;
      revenue: Generated<Money>;
      rebates: Generated<string>;
      bonuses: Generated<Money>;
      deposits: Generated<Money>;
      signUps: Generated<number>;
    };
    rebateHours: {
      agentId: bigint;
      hour: Date;
      gameGroup: string;
      /** The direct sub-agent whose team bet, or the agent for its direct members. */
      branchId: bigint | null;
      rate: number;
      validBets: Money;
    };
    uncountedRounds: { roundId: bigint };
  }
}

interface Addition {
  memberId: bigint | string;
  amount: number | string;
  at: Date | string;
}

/** The lock makes settlement wait for what is being added to the hours that it closes. */
const calendar = sql`calendar as (select closed_until, whole_rate_since from team_calendar for share)`;

function stoodAt(moment: unknown): RawBuilder<boolean> {
  return sql`(since is null or since <= ${moment}) and (until is null or until > ${moment})`;
}

/**
 * Walks each line of agents once, from the top down. A rate is held to the lowest above it, so the
 * differences that the agents earn never come to more than the top agent's rate.
 */
async function addPlay({ config }: Platform, tx: Tx, slice: Slice): Promise<void> {
  const { countedAt, settledAt, totals } = slice;
  const hour = sql`date_trunc('hour', ${countedAt}::timestamptz, ${config.timeZone})`;
  // Nothing comes off for the bettor's own rate, except in taking back a bet that was paid that way.
  const ownRateIsIgnored = sql`${settledAt} >= whole_rate_since`;
  const rateThen = sql`coalesce((
    select rate from past_agent_rates as past
    where past.agent_id = step.agent_id and past.game_group = lines.game_group and until > ${settledAt}
    order by until, past.id limit 1), rate, 0)`;
  await sql`
    with ${calendar}, play as materialized (
      select placements.id, greatest(${hour}, closed_until) as hour, game_group,
        case when ${ownRateIsIgnored} then 0 else member_id end || uplines as line, valid_bets, revenue
      from unnest(
        ${column(totals, "memberId")}::bigint[], ${column(totals, "gameGroup")}::text[],
        ${column(totals, "validBet")}::bigint[], ${column(totals, "loss")}::bigint[]
      ) as given (member_id, game_group, valid_bets, revenue)
      join placements using (member_id), calendar
      where uplines <> '{}' and ${stoodAt(slice.placedAt)}
    ), own as (
      insert into member_hours as totals
      select id, hour, game_group, valid_bets, revenue from play order by id, game_group
      on conflict (placement_id, hour, game_group) do update
        set valid_bets = totals.valid_bets + excluded.valid_bets, revenue = totals.revenue + excluded.revenue
    ), lines as (
      select min(id) as id, hour, game_group, line, sum(valid_bets) as valid_bets, sum(revenue) as revenue
      from play group by hour, game_group, line
    ), steps as (
      select id, hour, game_group, valid_bets, revenue, agent_id, height,
        case when agent_id = 0 then 0
          else min(${rateThen}) over (partition by id, game_group order by height desc) end as rate
      from lines cross join unnest(line) with ordinality as step (agent_id, height)
      left join agent_rates using (agent_id, game_group)
    ), shares as (
      select *, rate - lag(rate) over upwards as own_rate, rate - first_value(rate) over upwards as team_rate,
        case when height = 2 then agent_id else lag(agent_id) over upwards end as branch_id
      from steps window upwards as (partition by id, game_group order by height)
    ), rebated as (
      insert into rebate_hours as totals
      select agent_id, hour, game_group, branch_id, own_rate, sum(valid_bets)
      from shares where own_rate > 0 group by 1, 2, 3, 4, 5 order by 1, 2, 3, 4, 5
      on conflict (agent_id, hour, game_group, branch_id, rate) do update
        set valid_bets = totals.valid_bets + excluded.valid_bets
    )
    insert into team_hours as totals (agent_id, hour, game_group, rate, valid_bets, revenue, rebates)
    select agent_id, hour, game_group, own_rate, sum(valid_bets), sum(revenue),
      sum(valid_bets::numeric * team_rate) * 0.0001
    from shares where height > 1 group by 1, 2, 3, 4 order by 1, 2, 3, 4
    on conflict (agent_id, hour, game_group, rate) do update
      set valid_bets = totals.valid_bets + excluded.valid_bets,
        revenue = totals.revenue + excluded.revenue, rebates = totals.rebates + excluded.rebates`.execute(
    tx,
  );
}

/** Adds to a figure of every team that each member was in at the time. */
export async function addToTeams(
  { config }: Platform,
  tx: Tx,
  figure: "bonuses" | "deposits" | "sign_ups",
  additions: Addition[],
): Promise<void> {
  const name = sql.ref(figure);
  await sql`
    with ${calendar}
    insert into team_hours as totals (agent_id, hour, ${name})
    select agent_id, greatest(date_trunc('hour', at, ${config.timeZone}), closed_until), sum(amount)
    from unnest(
      ${column(additions, "memberId").map(String)}::bigint[],
      ${column(additions, "amount").map(String)}::bigint[],
      ${additions.map(({ at }) => new Date(at).toISOString())}::timestamptz[]
    ) as given (member_id, amount, at)
    join placements using (member_id), unnest(uplines) as agent_id, calendar
    where ${stoodAt(sql.ref("at"))} group by 1, 2 order by 1, 2
    on conflict (agent_id, hour, game_group, rate) do update
      set ${name} = totals.${name} + excluded.${name}`.execute(tx);
}

export function followTeams(platform: Platform): void {
  const { outbox } = platform;
  outbox.consume("play.counted", async (tx, play) => {
    for (const slice of await slicePlay(tx, play)) await addPlay(platform, tx, slice);
  });
  outbox.consume("deposit.paid", (tx, events) => addToTeams(platform, tx, "deposits", events));
  outbox.consume("reward.paid", (tx, events) => addToTeams(platform, tx, "bonuses", events));
}
