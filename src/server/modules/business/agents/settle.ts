import { sql } from "kysely";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { lockDividends } from "./correct-dividends.ts";
import { isDuring } from "./days.ts";
import { payDueStatements } from "./pay-statement.ts";
import { type Period, readTeamResult, saveStatement } from "./reckon-period.ts";
import {
  endOfPeriod,
  type RebatedPlay,
  reckonDividend,
  reckonRebate,
  reckonSalary,
  startOfHour,
} from "./rules.ts";

/** Long enough for the last bets of an hour to have committed. */
const GRACE = MINUTE;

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

/** A rebate's statement keeps its own lines, so these hours are of no use once it is made. */
export async function deleteStatedRebateHours({ patientDb }: Platform): Promise<void> {
  await sql`
    delete from rebate_hours
    where hour < (select rebates_until from team_calendar) - interval '30 days'`.execute(patientDb);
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
  await lockDividends(tx, agentId);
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
    select branch_id = agent_id as is_direct, username as branch, game_group, rate,
      sum(valid_bets)::bigint as valid_bets
    from rebate_hours left join members on members.id = branch_id
    where agent_id = ${period.agentId} and ${isDuring(period)}
    group by 1, 2, 3, 4 order by 1 desc, 2, 3, 4`.execute(tx);
  return rows;
}

/** A loss carries across a contract's versions, but not to another payer. */
async function readCarry(tx: Tx, { agentId, payerId, kind, startsAt }: Period): Promise<bigint> {
  const last = await tx
    .selectFrom("agentStatements")
    .select("carry")
    .where("agentId", "=", agentId)
    .where("payerId", "is not distinct from", payerId)
    .where((where) => {
      const isEarlier = where("kind", "=", kind).and("startsAt", "<", startsAt);
      return kind === "dividend"
        ? where.or([isEarlier, where("kind", "=", "correction")])
        : isEarlier;
    })
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return last?.carry ?? 0n;
}
