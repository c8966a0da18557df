import { type Generated, type RawBuilder, type Selectable, sql } from "kysely";
import type { Money } from "#maths/money";
import type { DefaultedJson, Sql, Tables } from "#platform/database/sql";
import type { Approval } from "./approval.ts";

declare module "#platform/database/sql" {
  interface Tables {
    approvals: {
      id: Generated<bigint>;
      kind: string;
      subjectId: bigint;
      threshold: string | null;
      memberId: bigint | null;
      amount: Generated<Money>;
      details: DefaultedJson<unknown>;
      status: "alone" | "waiting" | "confirmed" | "discarded";
      reason: Generated<string>;
      proposedBy: string;
      proposedAt: Date;
      decidedBy: string | null;
      decisionReason: string | null;
    };
  }
}

export type Proposal<Details = null> = Omit<Selectable<Tables["approvals"]>, "details"> & {
  details: Details;
};

/** A waiting proposal as screens show it. */
type Shown<Details> = Details & { by: string; why: string };

export async function findWaiting<Details>(
  db: Sql,
  { kind }: Approval<Details>,
  subjectId: bigint,
): Promise<Proposal<Details> | undefined> {
  const row = await db
    .selectFrom("approvals")
    .selectAll()
    .where((where) => where.and({ kind, subjectId }))
    .where("status", "=", sql.lit("waiting"))
    .executeTakeFirst();
  return row as Proposal<Details> | undefined;
}

/** For a query of the subjects, whose id is in `idColumn`: whether one waits for a second person. */
export function isWaiting({ kind }: Approval<unknown>, idColumn: string): RawBuilder<boolean> {
  return sql`${sql.ref(idColumn)} = any(array(
    select subject_id from approvals where kind = ${sql.lit(kind)} and status = 'waiting'
  ))`;
}

/** For the same kind of query: what waits, or null. */
export function shownProposal<Details extends object>(
  { kind }: Approval<Details>,
  idColumn: string,
): RawBuilder<Shown<Details> | null> {
  return sql`(
    select details::jsonb || jsonb_build_object('by', proposed_by, 'why', reason) from approvals
    where kind = ${sql.lit(kind)} and subject_id = ${sql.ref(idColumn)} and status = 'waiting'
  )`;
}
