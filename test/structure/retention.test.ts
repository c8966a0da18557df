import { sql } from "kysely";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { retention } from "../../scripts/retention.js";

const site = await siteForSuite();

async function namesFrom(query) {
  const { rows } = await query.execute(site.db);
  return rows.map(({ name }) => name).sort();
}

test("every table has one stated retention, in scripts/retention.js", async () => {
  const tables = sql`select tablename::text as name from pg_tables where schemaname = 'public'`;

  expect(retention.flatMap(({ tables }) => tables.split(/\s+/)).sort()).toEqual(
    await namesFrom(tables),
  );
});

test("every job that is said to keep a retention is scheduled", async () => {
  const scheduled = await namesFrom(sql`select name from pgboss.schedule`);

  expect(scheduled).toEqual(expect.arrayContaining(retention.flatMap(({ jobs = [] }) => jobs)));
});
