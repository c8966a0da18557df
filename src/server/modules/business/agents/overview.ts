import { sql } from "kysely";
import type * as contract from "#contract/agents";
import type { ReplyOf } from "#contract/endpoint";
import type { GameGroup } from "#maths/game-groups";
import { toDecimal } from "#maths/money";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { isDuring, readDays } from "./days.ts";
import { readRates } from "./rates.ts";
import type { Span } from "./store.ts";
import { findViewed } from "./tree.ts";

interface FigureRow extends Record<Exclude<keyof contract.TeamFigures, "signUps">, bigint | null> {
  day: string | null;
  gameGroup: GameGroup | "" | null;
  signUps: number | null;
}

export async function readOverview(
  platform: Platform,
  callerId: bigint,
  query: contract.TeamPeriod & { under?: string },
): Promise<ReplyOf<typeof contract.readOverview> | Refusal> {
  const { db } = platform;
  const period = readDays(platform, query);
  if (isRefusal(period)) return period;
  const agent = await findViewed(db, callerId, query.under);
  if (isRefusal(agent)) return agent;
  const rows = await sumFigures(platform, agent.id, period);
  const sizes = await sql<{ members: number }>`
    select members from team_sizes where agent_id = ${agent.id}`.execute(db);

  return {
    from: period.from,
    to: period.to,
    path: agent.path,
    teamSize: sizes.rows[0]?.members ?? 0,
    rates: await readRates(db, agent.id),
    total: present(rows.find(({ day, gameGroup }) => day === null && gameGroup === null)),
    days: period.days.map((day) => ({ day, ...present(rows.find((row) => row.day === day)) })),
    groups: rows.flatMap((row) =>
      row.gameGroup ? { gameGroup: row.gameGroup, ...present(row) } : [],
    ),
  };
}

/** One row for each day, one for each kind of game, and one for the whole. */
async function sumFigures(
  { db, config }: Platform,
  agentId: bigint,
  span: Span,
): Promise<FigureRow[]> {
  const { rows } = await sql<FigureRow>`
    select day, game_group, sum(valid_bets)::bigint as valid_bets, sum(revenue)::bigint as revenue,
      div(sum(valid_bets::numeric * rate), 10000)::bigint as rebate, sum(bonuses)::bigint as bonuses,
      sum(deposits)::bigint as deposits, sum(sign_ups)::integer as sign_ups
    from team_hours, cast(hour at time zone ${config.timeZone} as date) as day
    where agent_id = ${agentId} and ${isDuring(span)}
    group by grouping sets ((), (day), (game_group)) order by 3 desc`.execute(db);
  return rows;
}

function present(row: FigureRow | undefined): contract.TeamFigures {
  return {
    validBets: toDecimal(row?.validBets ?? 0n),
    revenue: toDecimal(row?.revenue ?? 0n),
    rebate: toDecimal(row?.rebate ?? 0n),
    bonuses: toDecimal(row?.bonuses ?? 0n),
    deposits: toDecimal(row?.deposits ?? 0n),
    signUps: row?.signUps ?? 0,
  };
}
