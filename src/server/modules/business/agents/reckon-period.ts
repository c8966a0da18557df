import { sql } from "kysely";
import type { ContractTerms } from "#contract/commissions";
import { pesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { tellMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isDuring } from "./days.ts";
import type { Reckoning, TeamResult } from "./rules.ts";
import { agentSettings } from "./settings.ts";
import { type Span, type StoredStatement, TOPIC } from "./store.ts";
import { isPlacedBelow } from "./tree.ts";

export type Period = Span & Pick<StoredStatement, "agentId" | "payerId" | "kind">;

export async function readTeamResult(
  tx: Tx,
  period: Period,
  terms: ContractTerms,
): Promise<TeamResult> {
  const { agentId, startsAt, endsAt } = period;
  const isCounted =
    terms.kind === "dividend" ? sql`true` : sql`game_group = any(${terms.groups}::text[])`;
  const { rows } = await sql<TeamResult>`
    select coalesce(sum(valid_bets), 0)::bigint as valid_bets, coalesce(sum(revenue), 0)::bigint as revenue,
      coalesce(sum(bonuses), 0)::bigint as bonuses, coalesce(trunc(sum(rebates)), 0)::bigint as rebates,
      (select coalesce(sum(amount), 0)::bigint from agent_statements
        where agent_id = ${agentId} and kind in ('daily', 'hourly') and status <> 'rejected'
          and starts_at >= ${startsAt} and starts_at < ${endsAt}) as salaries,
      (select count(*)::integer from (
        select from placements join member_hours on placement_id = id
        where ${isPlacedBelow(agentId)} and ${isDuring(period)} and ${isCounted}
        group by member_id having sum(valid_bets) >= ${pesos(String(terms.activeFrom))}
      ) as active) as active_members
    from team_hours where agent_id = ${agentId} and ${isDuring(period)} and ${isCounted}`.execute(
    tx,
  );
  return rows[0] as TeamResult;
}

export async function saveStatement(
  platform: Platform,
  tx: Tx,
  period: Period,
  { lines, amount, carry }: Reckoning,
): Promise<void> {
  const status = amount === 0n ? "nothing_due" : statusOfDue(platform, period, amount);
  await tx
    .insertInto("agentStatements")
    .values({ ...period, lines: JSON.stringify(lines), amount, carry, status })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tellMember(platform, tx, period.agentId, TOPIC);
}

function statusOfDue(
  platform: Platform,
  { payerId, kind }: Period,
  amount: bigint,
): "waiting" | "unpaid" {
  const isLarge = amount > pesos(String(settingsOf(platform, agentSettings).approveAbove));
  return payerId === null && (kind === "dividend" || kind === "correction" || isLarge)
    ? "waiting"
    : "unpaid";
}
