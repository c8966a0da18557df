import { expect, test } from "vitest";
import { openPhone, visit } from "#test/browser";
import { newPlayer } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { startServer } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";

test("a test, its database, a server that it starts and a page all live at the run's own time", async ({
  onTestFinished,
}) => {
  const DATABASE_URL = await newPostgresDatabase();
  const server = await startServer([], { DATABASE_URL });
  onTestFinished(() => server.stop());
  const { page } = await openPhone(server);
  await visit(page, "/m/credits");
  const player = await newPlayer(server.url);

  const moments = {
    test: new Date(),
    database: (await runStatement(DATABASE_URL, "select now()")).rows[0].now,
    server: (await player.value("GET /wps/crash/view")).serverTime,
    page: await page.evaluate(() => new Date()),
  };

  const start = Date.parse(process.env.TEST_TIME ?? "2026-12-31T07:03:00Z");
  for (const [whose, moment] of Object.entries(moments)) {
    expect(Math.floor((new Date(moment).getTime() - start) / 3_600_000), whose).toBe(0);
  }
});
