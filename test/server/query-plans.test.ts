import { sql } from "kysely";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();

test("no connection compiles its queries, which would slow the roll-ups many times over", async () => {
  const readSetting = async (db) => (await sql`show jit`.execute(db)).rows;

  expect(await readSetting(site.db)).toEqual([{ jit: "off" }]);
  expect(await site.platform.inBetTransaction(readSetting)).toEqual([{ jit: "off" }]);
});
