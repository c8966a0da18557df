import { sql } from "kysely";
import type { ContractTerms } from "#contract/commissions";
import { pesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { tellMember } from "#modules/people/members";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isDuring } from "./days.ts";
import { payDueStatements } from "./pay-statement.ts";
import {
  endOfPeriod,
  type RebatedPlay,
  type Reckoning,
  reckonDividend,
  reckonRebate,
  reckonSalary,
  startOfHour,
  type TeamResult,
} from "./rules.ts";
import { agentSettings } from "./settings.ts";
import { type Span, type StoredStatement, TOPIC } from "./store.ts";
import { isPlacedBelow } from "./tree.ts";

/** Long enough for the last bets of an hour to have committed. */
const GRACE = MINUTE;

type Period = Span & Pick<StoredStatement, "agentId" | "payerId" | "kind">;

/** Closes the hours that are over, states every period that has ended, and pays what needs no approval. */
export async function settleCommissions(platform: Platform): Promise<void> {
  const { db, clock, config, outbox } = platform;
  const until = startOfHour(shifted(clock.now(), -GRACE), config.timeZone);
  await outbox.drain();
  await db
    .updateTable("teamCalendar")
    .set({ closedUntil: until })
    .where("closedUntil", "<", until)
    .execute();

  await stateRebates(platform, startOfDay(dayOf(until, config.timeZone), config.timeZone));
  // Dividends come last, since salaries are taken off their revenue.
  const { rows: contracts } = await sql<{ id: bigint }>`
    select id from agent_contracts where settled_until < least(ends_at, ${until})
    order by kind = 'dividend', id`.execute(db);
  for (const { id } of contracts) {
    let mayHaveMore = true;
    while (mayHaveMore)
      mayHaveMore = await inTransaction(db, (tx) => stateNextPeriod(platform, tx, id, until));
  }
  await payDueStatements(platform);
}

async function stateRebates(platform: Platform, until: Date): Promise<void> {
  const { db, config } = platform;
  const { rows } = await sql<{ agentId: bigint; day: string }>`
    select distinct agent_id, (hour at time zone ${config.timeZone})::date as day from team_hours
    where rate > 0 and hour >= (select rebates_until from team_calendar) and hour < ${until}
    order by day, agent_id`.execute(db);
  for (const { agentId, day } of rows) {
    const span = {
      startsAt: startOfDay(day, config.timeZone),
      endsAt: endOfDay(day, config.timeZone),
    };
    const period: Period = { agentId, payerId: null, kind: "rebate", ...span };
    await inTransaction(db, async (tx) => {
      const reckoning = reckonRebate(
        await readRebatedPlay(tx, period),
        await readCarry(tx, period),
      );
      await saveStatement(platform, tx, period, reckoning);
    });
  }
  await db
    .updateTable("teamCalendar")
    .set({ rebatesUntil: until })
    .where("rebatesUntil", "<", until)
    .execute();
}

/** Says whether there was a period that had ended. One in which nothing happened gets no statement. */
async function stateNextPeriod(
  platform: Platform,
  tx: Tx,
  id: bigint,
  until: Date,
): Promise<boolean> {
  const contract = await tx
    .selectFrom("agentContracts")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const { agentId, payerId, kind, terms, settledUntil: startsAt } = contract;
  if (!startsAt) return false;
  const fullEnd = endOfPeriod(terms, startsAt, platform.config.timeZone);
  const endsAt = contract.endsAt && contract.endsAt < fullEnd ? contract.endsAt : fullEnd;
  if (endsAt <= startsAt || endsAt > until) return false;

  const period = { agentId, payerId, kind, startsAt, endsAt };
  const team = await readTeamResult(tx, period, terms);
  if (terms.kind === "dividend") {
    await saveStatement(
      platform,
      tx,
      period,
      reckonDividend(terms, team, await readCarry(tx, period)),
    );
  } else if (team.validBets !== 0n) {
    await saveStatement(platform, tx, period, reckonSalary(terms, team));
  }
  await tx
    .updateTable("agentContracts")
    .set({ settledUntil: endsAt })
    .where("id", "=", id)
    .execute();
  return true;
}

async function readRebatedPlay(tx: Tx, period: Period): Promise<RebatedPlay[]> {
  const { rows } = await sql<RebatedPlay>`
    select game_group, rate, sum(valid_bets)::bigint as valid_bets from team_hours
    where agent_id = ${period.agentId} and ${isDuring(period)} and rate > 0
    group by 1, 2 order by 1, 2`.execute(tx);
  return rows;
}

async function readTeamResult(tx: Tx, period: Period, terms: ContractTerms): Promise<TeamResult> {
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

/** A loss carries across a contract's versions, but not to another payer. */
async function readCarry(tx: Tx, { agentId, payerId, kind, startsAt }: Period): Promise<bigint> {
  const last = await tx
    .selectFrom("agentStatements")
    .select("carry")
    .where("agentId", "=", agentId)
    .where("kind", "=", kind)
    .where("payerId", "is not distinct from", payerId)
    .where("startsAt", "<", startsAt)
    .orderBy("startsAt", "desc")
    .limit(1)
    .executeTakeFirst();
  return last?.carry ?? 0n;
}

async function saveStatement(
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
  return payerId === null && (kind === "dividend" || isLarge) ? "waiting" : "unpaid";
}
