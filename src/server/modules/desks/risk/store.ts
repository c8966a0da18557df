import { type Generated, sql } from "kysely";
import type { RiskKind, RiskOutcome } from "#contract/admin/risk";
import { column, inTransaction, type Json, type Sql } from "#platform/database/sql";
import type { Evidence, Finding, Search } from "./finding.ts";

declare module "#platform/database/sql" {
  interface Tables {
    riskItems: {
      id: Generated<bigint>;
      kind: RiskKind;
      summary: string;
      evidence: Json<Evidence[]>;
      raisedAt: Date;
      outcome: RiskOutcome | null;
      note: string | null;
      decidedBy: string | null;
      decidedAt: Date | null;
    };
    riskItemMembers: { itemId: bigint; memberId: bigint };
  }
}

const MOST_EVIDENCE = 100;

interface Earlier {
  id: bigint;
  decidedAt: Date | null;
  /** Its accounts, and how many of them are in the finding. */
  size: number;
  shared: number;
}

async function findEarlier(db: Sql, { kind, memberIds }: Finding): Promise<Earlier[]> {
  const isAmong = sql`member_id = any(${memberIds}::bigint[])`;
  const { rows } = await sql<Earlier>`
    select id, decided_at, count(*)::integer as size, (count(*) filter (where ${isAmong}))::integer as shared
    from risk_items join risk_item_members on item_id = id
    where kind = ${kind} and id in (select item_id from risk_item_members where ${isAmong})
    group by id order by shared desc, id`.execute(db);
  return rows;
}

/**
 * Brings an open item up to date, or opens one. A closed item comes back only with another account,
 * or once all the evidence that staff saw has aged out. Links never age.
 */
export async function saveFinding({ db, now, since }: Search, finding: Finding): Promise<void> {
  const { kind, memberIds, summary } = finding;
  const earlier = await findEarlier(db, finding);
  const isDealtWith = ({ decidedAt, shared }: Earlier): boolean =>
    decidedAt !== null && shared === memberIds.length && (kind === "cluster" || decidedAt > since);
  if (earlier.some(isDealtWith)) return;

  const open = earlier.find(
    ({ decidedAt, shared, size }) => !decidedAt && shared === Math.min(size, memberIds.length),
  );
  const row = { summary, evidence: JSON.stringify(finding.evidence.slice(0, MOST_EVIDENCE)) };
  await inTransaction(db, async (tx) => {
    const saved = await (open
      ? tx
          .updateTable("riskItems")
          .set(row)
          .where("id", "=", open.id)
          .where("outcome", "is", null)
          .returning("id")
      : tx
          .insertInto("riskItems")
          .values({ ...row, kind, raisedAt: now })
          .returning("id")
    ).execute();
    for (const itemId of column(saved, "id")) {
      await tx
        .insertInto("riskItemMembers")
        .values(memberIds.map((memberId) => ({ itemId, memberId })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
}
