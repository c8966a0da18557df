import type { Selectable } from "kysely";
import type { ContentItem, Placement } from "#contract/admin/content";
import type { ContentType } from "#contract/content";
import type { Sql, Tables } from "#platform/database/sql";

export type ContentRow = Selectable<Tables["contents"]>;
export type Place = Pick<ContentRow, "type" | "groupName">;

export const places: Record<Placement, { type: ContentType; groupName: string }> = {
  m_home: { type: "B", groupName: "m_home" },
  m_live: { type: "B", groupName: "m_live" },
  m_reg: { type: "B", groupName: "m_reg" },
  "pop-up": { type: "PU", groupName: "" },
  "player-notice": { type: "PL", groupName: "" },
  "agent-notice": { type: "A", groupName: "" },
  promotion: { type: "PR", groupName: "" },
};

/** In the order that players see. */
export function itemsAt(db: Sql, { type, groupName }: Place): Promise<ContentRow[]> {
  return db
    .selectFrom("contents")
    .selectAll()
    .where("type", "=", type)
    .where("groupName", "=", groupName)
    .orderBy("sortOrder")
    .orderBy("startsAt", "desc")
    .orderBy("id", "desc")
    .execute();
}

export function presentItem(row: ContentRow, now: Date): ContentItem {
  return {
    ...row,
    id: String(row.id),
    linkUrl: row.linkUrl ?? "",
    linkLabel: row.linkLabel ?? "",
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt?.toISOString() ?? null,
    state: stateOf(row, now),
  };
}

function stateOf({ startsAt, endsAt }: ContentRow, now: Date): ContentItem["state"] {
  if (endsAt && endsAt <= now) return "ended";
  return startsAt > now ? "scheduled" : "live";
}
