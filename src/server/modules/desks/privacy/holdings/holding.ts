import { type RawBuilder, sql } from "kysely";
import type { Member } from "#modules/people/members";
import type { Erasure } from "#platform/database/erase-rows";

/** Whom an erasure is about. */
export interface Person extends Member {
  /** The username that they get. Nobody can register one with a hyphen. */
  alias: string;
  now: Date;
  /** Empty details, for a column that must hold a ciphertext. */
  sealedBlank: string;
  /** The members whose records may name them. */
  relatedIds: bigint[];
}

/**
 * Rows that are about a person: what their download and their dossier show of them, and what
 * anonymising does to them.
 *
 * Columns are named one by one, so that no secret is copied by accident. A bigint is shown as
 * money, and a column whose name starts with `sealed` is opened.
 */
export interface Holding {
  table: string;
  /** Left out, those with the person's `member_id`. */
  rows?(member: Member): RawBuilder<unknown>;
  /** A unique column to read them in the order of. Left out, `id`. */
  key?: string;
  /** The columns that the player gets. Nothing that could tip them off. */
  player?: string;
  /** The columns that only the dossier has. */
  staff?: string;
  erase: "nothing" | Erasure | ((person: Person) => Erasure);
}

/** For a table with no id, whose rows are few. */
export const AS_STORED = "ctid";

export const ALIAS_PREFIX = "erased-";

export const ERASED = "Erased";

export function rowsOf({ rows }: Holding, member: Member): RawBuilder<unknown> {
  return rows?.(member) ?? sql`member_id = ${member.id}`;
}

/** The rows whose `column` is the id of one of the person's rows in another table. */
export function below(table: string, column: string): (member: Member) => RawBuilder<unknown> {
  return ({ id }) =>
    sql`${sql.ref(column)} in (select id from ${sql.table(table)} where member_id = ${id})`;
}
