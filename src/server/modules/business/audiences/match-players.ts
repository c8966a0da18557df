import { type RawBuilder, sql } from "kysely";
import type { PlayerFilter } from "#contract/admin/player-filters";
import { foldUsername } from "#maths/account-rules";
import { type Money, wholePesos, ZERO } from "#maths/money";
import { readAmount } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { isPlacedBelow } from "#modules/business/agents";
import { paidDepositsOf } from "#modules/business/cashier";
import { vipSettings } from "#modules/business/club";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

type Condition = RawBuilder<unknown>;
type Conditions = {
  [Name in keyof PlayerFilter]-?: (
    value: NonNullable<PlayerFilter[Name]>,
    platform: Platform,
  ) => Condition | Refusal;
};

export const lastDayPlayed = sql<string | null>`(
  select max(day) from daily_play where daily_play.member_id = members.id)`;

export const validBets = sql<bigint>`coalesce((
  select valid_bets from club_members where club_members.member_id = members.id), 0)`;

const conditions: Conditions = {
  joinedFrom: (day, { config }) => sql`members.created_at >= ${startOfDay(day, config.timeZone)}`,
  joinedTo: (day, { config }) => sql`members.created_at < ${endOfDay(day, config.timeZone)}`,
  depositsFrom: (typed, platform) => deposited(">=", readBound(platform, typed)),
  depositsTo: (typed, platform) => deposited("<=", readBound(platform, typed)),
  playedFrom: (day) => sql`${lastDayPlayed} >= ${day}::date`,
  playedTo: (day) => sql`${lastDayPlayed} <= ${day}::date`,
  idleDays(days, { clock, config }) {
    const today = dayOf(clock.now(), config.timeZone);
    return sql`coalesce(${lastDayPlayed} <= ${today}::date - ${days}::integer, true)`;
  },
  level: atLevel,
  agent: (typed) => sql`members.id in (
    select member_id from placements where until is null and ${isPlacedBelow(
      sql`(select id from members where username = ${foldUsername(typed)})`,
    )})`,
  status: (status, { clock }) => standingOf(clock.now())[status],
  tag: (tag) => sql`members.id in (select member_id from player_tags where tag = ${tag})`,
};

/** A filter as a condition on `members`. */
export function matching(platform: Platform, filter: PlayerFilter): RawBuilder<boolean> | Refusal {
  const parts: Condition[] = [sql`true`];
  for (const name of Object.keys(conditions) as (keyof PlayerFilter)[]) {
    const part = filter[name] && conditions[name](filter[name] as never, platform);
    if (isRefusal(part)) return part.at(name);
    if (part) parts.push(part);
  }
  return sql<boolean>`(${sql.join(parts, sql` and `)})`;
}

/** Up to zero finds those who have never deposited. */
function readBound(platform: Platform, typed: string): Money | Refusal {
  return /^[0.\s]+$/.test(typed) ? ZERO : readAmount(platform, typed, "amount");
}

function deposited(comparison: ">=" | "<=", bound: Money | Refusal): Condition | Refusal {
  if (isRefusal(bound)) return bound;
  return sql`${paidDepositsOf(sql`members.id`)} ${sql.raw(comparison)} ${bound}`;
}

function atLevel(id: string, platform: Platform): Condition {
  const { levels } = settingsOf(platform, vipSettings);
  const place = levels.findIndex((level) => level.id === id);
  const [from, until] = [levels[place], levels[place + 1]];
  if (!from) return sql`false`;
  const end = until ? wholePesos(until.validBets) : null;
  return sql`int8range(${wholePesos(from.validBets)}, ${end}) @> ${validBets}`;
}

export function standingOf(now: Date): Record<NonNullable<PlayerFilter["status"]>, Condition> {
  const guarded = (condition: Condition): Condition =>
    sql`exists (select from safeguards where safeguards.member_id = members.id and ${condition})`;
  const [onBreak, restricted] = [guarded(sql`break_until > ${now}`), guarded(sql`is_restricted`)];
  return {
    closed: sql`members.status = 'closed'`,
    locked: sql`members.status = 'locked'`,
    restricted,
    break: onBreak,
    active: sql`members.status = 'active' and not ${onBreak} and not ${restricted}`,
  };
}
