import { type RawBuilder, sql } from "kysely";
import { toDecimal } from "#maths/money";
import type { Tx } from "#platform/database/sql";
import {
  type Audit,
  addUp,
  type Boundary,
  rowsBetween,
  type Source,
  START,
  sourcesOf,
  talliesOf,
} from "./tallies.ts";

/** How far each source is sealed. */
export type Seal = Map<Source, Boundary>;

interface Difference {
  subject: string;
  found: bigint | null;
  expected: bigint | null;
}

const MOST_PROBLEMS_PER_CHECK = 20;

/** Runs every check in one statement. With no seal, it reads all history. */
export async function runChecks(tx: Tx, audits: Audit[], seal?: Seal): Promise<string[]> {
  const differences = audits
    .flatMap(({ checks }) => checks)
    .map(
      (check, place) => sql`(
        select ${sql.lit(place)} as place, subject, found::bigint, expected::bigint
        from (${check}) as figures
        where found is distinct from expected limit ${MOST_PROBLEMS_PER_CHECK})`,
    );
  const { rows } = await sql<Difference>`
    with ${whatChecksRead(audits, seal)}
    ${sql.join(differences, sql` union all `)} order by place`.execute(tx);
  return rows.map(({ subject, found, expected }) => {
    const correction = expected === null ? "" : ` but should be ${toDecimal(expected)}`;
    return `${subject} is ${toDecimal(found ?? 0n)}${correction}`;
  });
}

function whatChecksRead(audits: Audit[], seal: Seal | undefined): RawBuilder<unknown> {
  const unsealed = ({ name }: Source): RawBuilder<unknown> => sql.id(`unsealed_${name}`);
  const rows = sourcesOf(audits).map(
    (source) =>
      sql`${unsealed(source)} as not materialized ${rowsBetween(source, seal?.get(source) ?? START)}`,
  );
  const counts = talliesOf(audits).flatMap(({ source, count, undone }) => [
    count(unsealed(source)),
    ...(undone ? [negated(count(sql`(${undone})`))] : []),
  ]);
  return sql`${sql.join(rows)},
    sealed as not materialized (select * from sealed_totals where ${sql.lit(seal !== undefined)}),
    totals as materialized (${addUp([sql`select * from sealed`, ...counts])})`;
}

function negated(count: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`select tally, subject, -amount from (${count}) as undone (tally, subject, amount)`;
}
