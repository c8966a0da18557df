import { type RawBuilder, sql } from "kysely";
import type { PlayerFilter } from "#contract/admin/player-filters";
import { toDecimal } from "#maths/money";
import { recordChange } from "#modules/base/audit";
import { settingsOf } from "#modules/base/settings";
import { directAgentOf } from "#modules/business/agents";
import { paidDepositsOf } from "#modules/business/cashier";
import { levelOf, vipSettings } from "#modules/business/club";
import { isRealMember } from "#modules/people/members";
import { mayGetMarketing } from "#modules/people/protection";
import type { StaffCaller } from "#modules/people/staff";
import { dayOf } from "#platform/calendar";
import { everyItem, newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { onReplica } from "#platform/replica";
import { lastDayPlayed, matching, standingOf, validBets } from "./match-players.ts";

type Cells = (string | null)[];

const PLAYERS_A_PAGE = 1_000;
const COLUMNS = [
  "Username",
  "Player id",
  "Status",
  "Break ends",
  "Joined",
  "Last played",
  "Deposits",
  "Balance",
  "Of which bonus",
  "VIP level",
  "Agent",
  "Tags",
  "May get marketing",
];

function realMembers(db: Sql, condition: RawBuilder<boolean>) {
  return db.selectFrom("members").where(isRealMember).where(condition);
}

export async function countPlayers(
  platform: Platform,
  filter: PlayerFilter,
): Promise<{ players: number; reachable: number } | Refusal> {
  const condition = matching(platform, filter);
  if (isRefusal(condition)) return condition;
  return realMembers(platform.db, condition)
    .select(sql<number>`count(*)::integer`.as("players"))
    .select(sql<number>`(count(*) filter (where ${mayGetMarketing()}))::integer`.as("reachable"))
    .executeTakeFirstOrThrow();
}

export async function exportPlayers(
  platform: Platform,
  caller: StaffCaller,
  filter: PlayerFilter,
): Promise<RawReply | Refusal> {
  const condition = matching(platform, filter);
  if (isRefusal(condition)) return condition;
  const hasContacts = caller.may("players.reveal");
  const after = { ...filter, hasContacts };
  await recordChange(platform.db, caller, { action: "players.export", subject: "players", after });
  const source = await onReplica(platform);
  return csvReply(
    `players-${dayOf(caller.now, platform.config.timeZone)}.csv`,
    hasContacts ? [...COLUMNS, "Mobile", "E-mail"] : COLUMNS,
    everyItem(PLAYERS_A_PAGE, (paging) => readPage(source, condition, hasContacts, paging)),
  );
}

async function readPage(
  platform: Platform,
  condition: RawBuilder<boolean>,
  hasContacts: boolean,
  paging: Paging,
): Promise<Page<Cells>> {
  const { db, clock, config } = platform;
  const { levels } = settingsOf(platform, vipSettings);
  const standings = Object.entries(standingOf(clock.now())).map(
    ([name, holds]) => sql`when ${holds} then ${sql.lit(name)}`,
  );
  const rows = await realMembers(db, condition)
    .innerJoin("wallets", "wallets.memberId", "members.id")
    .select(["id", "username", "publicId", "createdAt", "cash", "bonus", "mobileNum", "email"])
    .select([
      sql<string>`case ${sql.join(standings, sql` `)} end`.as("standing"),
      sql<Date | null>`(
        select break_until from safeguards
        where safeguards.member_id = members.id and break_until > ${clock.now()})`.as("breakUntil"),
      lastDayPlayed.as("played"),
      paidDepositsOf(sql`members.id`).as("deposits"),
      validBets.as("validBets"),
      directAgentOf(sql`members.id`).as("agent"),
      sql<string | null>`(
        select string_agg(tag, ', ' order by tag) from player_tags
        where player_tags.member_id = members.id)`.as("tags"),
      mayGetMarketing().as("isReachable"),
    ])
    .$call(newestFirst(paging))
    .execute();
  return toPage(rows, paging.limit, (row) => [
    row.username,
    row.publicId,
    row.standing,
    row.breakUntil?.toISOString() ?? null,
    dayOf(row.createdAt, config.timeZone),
    row.played,
    toDecimal(row.deposits),
    toDecimal(row.cash + row.bonus),
    toDecimal(row.bonus),
    levels[levelOf(levels, row.validBets)]?.name ?? null,
    row.agent,
    row.tags,
    row.isReachable ? "yes" : "no",
    ...(hasContacts ? [row.mobileNum, row.email] : []),
  ]);
}
