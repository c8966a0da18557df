import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/risk";
import { type Author, recordChange } from "#modules/base/audit";
import { newestFirst, type Page, toPage } from "#platform/database/pages";
import { inTransaction, type RowOf, type Sql } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  risk_item_not_found: { status: 404, message: "There is no such item." },
  risk_item_closed: { status: 409, message: "This item already has an outcome." },
});

const players = sql<contract.RiskItem["players"]>`(
  select coalesce(json_agg(json_build_object('id', public_id, 'username', username) order by members.id), '[]')
  from risk_item_members join members on members.id = member_id where item_id = risk_items.id)`;

function items(db: Sql) {
  return db
    .selectFrom("riskItems")
    .select(["id", "kind", "summary", "raisedAt", "outcome", "note", "decidedBy", "decidedAt"])
    .select(players.as("players"));
}

function present(row: RowOf<typeof items>): contract.RiskItem {
  const { id, raisedAt, outcome, note, decidedBy, decidedAt } = row;
  const decided = { note: note ?? "", by: decidedBy ?? "", at: decidedAt?.toISOString() ?? "" };
  const decision = outcome && { outcome, ...decided };
  return { ...row, id: String(id), raisedAt: raisedAt.toISOString(), decision };
}

export async function listItems(
  db: Sql,
  { status, kind, player, ...paging }: z.output<typeof contract.listItems.query>,
): Promise<Page<contract.RiskItem>> {
  let listed = items(db);
  if (status !== "all") listed = listed.where("outcome", status === "open" ? "is" : "is not", null);
  if (kind) listed = listed.where("kind", "=", kind);
  if (player) {
    const own = db
      .selectFrom("riskItemMembers")
      .innerJoin("members", "members.id", "memberId")
      .select("itemId")
      .where("publicId", "=", player);
    listed = listed.where("id", "in", own);
  }
  return toPage(await listed.$call(newestFirst(paging)).execute(), paging.limit, present);
}

export async function readItem(db: Sql, id: bigint): Promise<contract.RiskItemDetail | Refusal> {
  const item = await items(db).select("evidence").where("id", "=", id).executeTakeFirst();
  if (!item) return refuse("risk_item_not_found");
  const named = await db
    .selectFrom("members")
    .select(["id", "publicId", "username"])
    .where(sql<boolean>`id = any(${item.evidence.flatMap((line) => line.memberIds)}::bigint[])`)
    .execute();
  const names = new Map(
    named.map(({ id, publicId, username }) => [String(id), { id: publicId, username }]),
  );
  const evidence = item.evidence.map(({ memberIds, ...line }) => ({
    ...line,
    players: memberIds.flatMap((memberId) => names.get(memberId) ?? []),
  }));
  return { ...present(item), evidence };
}

export function closeItem(
  db: Sql,
  author: Author,
  id: bigint,
  { outcome, note }: z.output<typeof contract.closeItem.body>,
): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const found = tx.selectFrom("riskItems").select("outcome").where("id", "=", id);
    const item = await found.forUpdate().executeTakeFirst();
    if (!item) return refuse("risk_item_not_found");
    if (item.outcome) return refuse("risk_item_closed");
    await tx
      .updateTable("riskItems")
      .set({ outcome, note, decidedBy: author.username, decidedAt: author.now })
      .where("id", "=", id)
      .execute();
    await recordChange(tx, author, {
      action: "risk.close",
      subject: `risk:${id}`,
      after: { outcome },
    });
    return null;
  });
}
