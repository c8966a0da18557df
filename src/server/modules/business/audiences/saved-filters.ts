import { type Generated, type RawBuilder, sql } from "kysely";
import type { listSavedFilters, PlayerFilter } from "#contract/admin/player-filters";
import type { ReplyOf } from "#contract/endpoint";
import { type Author, recordChange } from "#modules/base/audit";
import { settingsOf } from "#modules/base/settings";
import { vipSettings } from "#modules/business/club";
import { mayGetMarketing } from "#modules/people/protection";
import { inTransaction, type Json, type Sql, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { matching } from "./match-players.ts";

declare module "#platform/database/sql" {
  interface Tables {
    playerFilters: {
      id: Generated<bigint>;
      name: string;
      conditions: Json<PlayerFilter>;
      savedBy: string;
      isRemoved: Generated<boolean>;
    };
  }
}

const MOST_FILTERS = 100;

const refuse = defineRefusals({
  filter_not_found: { status: 404, field: "filterId", message: "Choose one of the saved filters." },
  filter_empty: { status: 422, message: "Set at least one condition before saving a filter." },
  filter_name_taken: { status: 409, field: "name", message: "A filter has this name already." },
  too_many_filters: { status: 422, message: "At most {limit} filters are kept. Remove one first." },
});

export async function listFilters(platform: Platform): Promise<ReplyOf<typeof listSavedFilters>> {
  const kept = platform.db.selectFrom("playerFilters").selectAll().where("isRemoved", "=", false);
  const filters = await kept.orderBy("name").execute();
  return {
    filters: filters.map((filter) => ({ ...filter, id: String(filter.id) })),
    levels: settingsOf(platform, vipSettings).levels,
  };
}

export async function saveFilter(
  platform: Platform,
  author: Author,
  { name, conditions }: { name: string; conditions: PlayerFilter },
): Promise<{ id: string } | Refusal> {
  if (!Object.values(conditions).some(Boolean)) return refuse("filter_empty");
  const condition = matching(platform, conditions);
  if (isRefusal(condition)) return condition;
  return inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, "player filters");
    const kept = await tx
      .selectFrom("playerFilters")
      .select("id")
      .where("isRemoved", "=", false)
      .execute();
    if (kept.length >= MOST_FILTERS) return refuse("too_many_filters", { limit: MOST_FILTERS });
    const saved = await tx
      .insertInto("playerFilters")
      .values({ name, conditions: JSON.stringify(conditions), savedBy: author.username })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!saved) return refuse("filter_name_taken");
    const change = { subject: `filter:${saved.id}`, after: { name, ...conditions } };
    await recordChange(tx, author, { action: "filter.save", ...change });
    return { id: String(saved.id) };
  });
}

/** It only leaves the list. A message or an offer that uses it keeps its audience. */
export function removeFilter(db: Sql, author: Author, id: bigint): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const before = await tx
      .updateTable("playerFilters")
      .set({ isRemoved: true })
      .where((where) => where.and({ id, isRemoved: false }))
      .returning("name")
      .executeTakeFirst();
    if (!before) return refuse("filter_not_found");
    await recordChange(tx, author, { action: "filter.remove", subject: `filter:${id}`, before });
    return null;
  });
}

/** A saved filter, as a condition on `members`. */
export async function findSavedFilter(
  platform: Platform,
  db: Sql,
  id: bigint | null,
): Promise<RawBuilder<boolean> | Refusal> {
  const filters = db.selectFrom("playerFilters").select("conditions");
  const filter = await filters.where("id", "=", id ?? 0n).executeTakeFirst();
  return filter ? matching(platform, filter.conditions) : refuse("filter_not_found");
}

/** Those of the filters that a member matches. Being singled out is marketing, so it takes consent. */
export async function filtersReaching(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  filterIds: bigint[],
): Promise<bigint[]> {
  if (filterIds.length === 0) return [];
  const filters = await db
    .selectFrom("playerFilters")
    .selectAll()
    .where("id", "in", filterIds)
    .execute();
  const tests = filters.map(({ conditions }) => {
    const condition = matching(platform, conditions);
    return isRefusal(condition) ? sql`false` : condition;
  });
  const member = await db
    .selectFrom("members")
    .select(sql<boolean[]>`array[${sql.join(tests)}]`.as("matches"))
    .where("id", "=", memberId)
    .where(mayGetMarketing())
    .executeTakeFirst();
  return filters.flatMap(({ id }, place) => (member?.matches[place] ? [id] : []));
}
