import type { Generated } from "kysely";
import { type RawBuilder, sql } from "kysely";
import type { Money } from "#maths/money";
import type { CountedPlay, SliceRounds } from "#modules/betting/bonuses";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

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
    uncountedRounds: { roundId: bigint };
  }
}

interface Slice {
  roundIds: string;
  hour: Date;
  isCounted: boolean;
  placedAt: Date;
  settledAt: Date;
}

interface Addition {
  memberId: bigint | string;
  amount: number | string;
  at: Date | string;
}

/** The lock makes settlement wait for what is being added to the hours that it closes. */
const calendar = sql`calendar as (select closed_until from team_calendar for share)`;

function stoodAt(moment: unknown): RawBuilder<boolean> {
  return sql`(since is null or since <= ${moment}) and (until is null or until > ${moment})`;
}

/**
 * Rounds that ended in one hour, were placed between the same two moves in the tree, and settled
 * between the same two changes of rates, can be added up by member. That is nearly always all of them.
 */
export function sliceByTeams({ config }: Platform): SliceRounds {
  return async (tx, roundIds, sign) => {
    const endedAt = sql.ref(sign > 0 ? "settled_at" : "reversed_at");
    const { rows } = await sql<Slice>`
      with uncounted as (${findUncounted(roundIds, sign)}), batches as (
        select ${endedAt} as ended_at, id not in (select round_id from uncounted) as is_counted,
          placed_at, settled_at, string_agg(id::text, ',') as round_ids
        from rounds where id = any(${roundIds}::bigint[]) group by 1, 2, 3, 4
      )
      select date_trunc('hour', ended_at, ${config.timeZone}) as hour, is_counted,
        min(placed_at) as placed_at, min(settled_at) as settled_at, string_agg(round_ids, ',') as round_ids
      from batches
      group by 1, 2, (select max(since) from placements where since <= placed_at),
        (select max(until) from past_agent_rates where until <= settled_at)
      order by 1, 3`.execute(tx);
    return rows.map((slice) => ({
      roundIds: slice.roundIds.split(","),
      follow: (play) => (slice.isCounted ? addPlay(tx, slice, play) : Promise.resolve()),
    }));
  };
}

/** A round that settles during its member's break is noted, so that its reversal is left out too. */
function findUncounted(roundIds: string[], sign: 1 | -1): RawBuilder<unknown> {
  if (sign < 0)
    return sql`select round_id from uncounted_rounds where round_id = any(${roundIds}::bigint[])`;
  return sql`
    insert into uncounted_rounds select rounds.id from rounds join wallets using (member_id)
    where rounds.id = any(${roundIds}::bigint[]) and gifts_barred_until > settled_at
    returning round_id`;
}

/**
 * Walks each bettor's line from the top agent down. A rate is held to the lowest above it, so the
 * differences that the agents earn never come to more than the top agent's rate.
 */
async function addPlay(tx: Tx, slice: Slice, play: CountedPlay[]): Promise<void> {
  const rateThen = sql`coalesce((
    select rate from past_agent_rates as past
    where past.agent_id = step.agent_id and past.game_group = play.game_group and until > ${slice.settledAt}
    order by until, past.id limit 1), rate, 0)`;
  await sql`
    with ${calendar}, play as materialized (
      select placements.id, greatest(${slice.hour}::timestamptz, closed_until) as hour, game_group,
        member_id || uplines as line, valid_bets, revenue
      from (
        select member_id, game_group, sum(valid_bets)::bigint as valid_bets, sum(revenue)::bigint as revenue
        from unnest(
          ${column(play, "memberId")}::bigint[],
          ${column(play, "gameGroup")}::text[],
          ${column(play, "validBets")}::bigint[],
          ${column(play, "cashLoss")}::bigint[]
        ) as given (member_id, game_group, valid_bets, revenue) group by 1, 2
      ) as summed
      join placements using (member_id), calendar
      where uplines <> '{}' and ${stoodAt(slice.placedAt)}
    ), own as (
      insert into member_hours as totals
      select id, hour, game_group, valid_bets, revenue from play order by id, game_group
      on conflict (placement_id, hour, game_group) do update
        set valid_bets = totals.valid_bets + excluded.valid_bets, revenue = totals.revenue + excluded.revenue
    ), steps as (
      select id, hour, game_group, valid_bets, revenue, agent_id, height,
        min(${rateThen}) over (partition by id, game_group order by height desc) as rate
      from play cross join unnest(line) with ordinality as step (agent_id, height)
      left join agent_rates using (agent_id, game_group)
    ), shares as (
      select *, rate - lag(rate) over upwards as own_rate, rate - first_value(rate) over upwards as team_rate
      from steps window upwards as (partition by id, game_group order by height)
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

export function followPayments(platform: Platform): void {
  const { outbox } = platform;
  outbox.consume("deposit.paid", (tx, events) => addToTeams(platform, tx, "deposits", events));
  outbox.consume("reward.paid", (tx, events) => addToTeams(platform, tx, "bonuses", events));
}
