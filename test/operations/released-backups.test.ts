import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { playerOf } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { startSite } from "#test/site";
import { signInStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";

const FOLDER = join(import.meta.dirname, "backups");
/** The `DEMO_PASSWORD` of every demo that is saved in that folder. */
const password = "fixture-pass-1";

function readBackup(path: string) {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  const [{ madeAt }, ...parts] = lines.map((line) => JSON.parse(line));
  const rowCounts: Record<string, number> = {};
  for (const { table, rows } of parts.filter((part) => part.rows)) {
    rowCounts[table] = (rowCounts[table] ?? 0) + rows.length;
  }
  return { madeAt, rowCounts };
}

test.each(readdirSync(FOLDER))("the demo saved as %s opens whole and plays on", async (name) => {
  const path = join(FOLDER, name);
  const { madeAt, rowCounts } = readBackup(path);
  const env = { DATABASE_URL: await newPostgresDatabase({ empty: true }) };

  expect(await runCommand(["restore", path], env)).toMatchObject({ status: 0, stderr: "" });

  expect(rowCounts.entries).toBeGreaterThan(1_000);
  // What is owed as turnover has another form, which test/operations/upgrade follows.
  const { turnover_conditions: _, watched_payout_accounts, ...keptTables } = rowCounts;
  const moved = { payout_fingerprints: watched_payout_accounts ?? 0 };
  for (const [table, saved] of Object.entries({ ...moved, ...keptTables })) {
    const { rows } = await runStatement(env.DATABASE_URL, `select count(*)::integer from ${table}`);
    expect(rows[0].count, table).toBeGreaterThanOrEqual(saved);
  }
  const { rows: accounts } = await runStatement(
    env.DATABASE_URL,
    `select distinct noted.member_id is not null as is_linkable
    from payout_accounts left join payout_fingerprints as noted using (member_id, fingerprint)`,
  );
  expect(accounts).toEqual([{ is_linkable: true }]);
  const { rows: nets } = await runStatement(
    env.DATABASE_URL,
    "select distinct shares <> '{}' as has_shares from shared_nets",
  );
  expect(nets).toEqual([{ has_shares: true }]);

  const site = await startSite({ env });
  onTestFinished(site.stop);
  site.clock.set(madeAt);
  const login = await site.visitor.value("POST /wps/session/login", { username: "demo", password });
  expect(await playerOf(site.url, login).rollDice("1")).toMatchObject({ success: true });
  const owner = await signInStaff(site, { username: "admin", password });
  expect(await owner.call("GET /admin/api/players")).toMatchObject({ success: true });
  expect(await site.ledgerProblems()).toEqual([]);
});
