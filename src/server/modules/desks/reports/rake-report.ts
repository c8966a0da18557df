import { sql } from "kysely";
import type { RakeRow, readRakeReport } from "#contract/admin/poker";
import type { Period } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";

interface Sums {
  day: string | null;
  name: string | null;
  hands: number;
  pots: bigint;
  rake: bigint;
}

/** A hand belongs to the day on which it ended. */
export async function buildRakeReport(
  db: Sql,
  { from, to }: Period,
  timeZone: string,
): Promise<ReplyOf<typeof readRakeReport>> {
  const { rows } = await sql<Sums>`
    select day, name, count(*)::integer as hands,
      coalesce(sum(pot), 0)::bigint as pots, coalesce(sum(rake), 0)::bigint as rake
    from (
      select (ended_at at time zone ${timeZone})::date::text as day, name, pot, rake
      from poker_hands join poker_tables on poker_tables.id = table_id
      where book = 'real' and ended_at >= ${from}::date::timestamp at time zone ${timeZone}
        and ended_at < (${to}::date + 1)::timestamp at time zone ${timeZone}
    ) as played
    group by grouping sets ((day), (name), ())
    order by day desc, rake desc`.execute(db);
  const present = ({ day, name, hands, pots, rake }: Sums): RakeRow => ({
    label: day ?? name ?? "Total",
    hands,
    pots: toDecimal(pots),
    rake: toDecimal(rake),
  });
  const total = rows.find(({ day, name }) => day === null && name === null);
  if (!total) throw new Error("The rake report has no total");
  return {
    total: present(total),
    byTable: rows.filter(({ name }) => name !== null).map(present),
    byDay: rows.filter(({ day }) => day !== null).map(present),
  };
}
