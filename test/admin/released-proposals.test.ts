import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { newPostgresDatabase } from "#test/databases";
import { startSite } from "#test/site";
import { signInStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";

const RELEASED = join(import.meta.dirname, "../operations/backups/0.1.0.backup");
const password = "fixture-pass-1";

/** The saved demo has a waiting adjustment, score and withdrawal. These make `admin` propose the rest. */
const EDITS: Record<string, [string, string]> = {
  voucher_batches: ['active,"demo data"', "waiting,admin"],
  deposits: [",1234567890123,,,,,,", ",1234567890123,,,,admin,,"],
  lottery_draws: [
    '13:00:00+00",,,,,,,0,f,0,0,0,2)',
    '13:00:00+00",,,,,,"{""numbers"":[""012345"",""07""],""by"":""admin"",""why"":""TV""}",0,f,0,0,0,2)',
  ],
};

function backupWithProposals() {
  const lines = gunzipSync(readFileSync(RELEASED)).toString().trim().split("\n").slice(0, -1);
  const edited = lines.map((line) => {
    const part = JSON.parse(line);
    const edit = EDITS[part.table];
    if (!edit || !part.rows) return line;
    return JSON.stringify({ ...part, rows: part.rows.map((row) => row.replace(...edit)) });
  });
  const sha256 = createHash("sha256").update(edited.join("")).digest("hex");
  const folder = mkdtempSync(join(tmpdir(), "evenhand-proposals-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "backup");
  writeFileSync(path, gzipSync(`${[...edited, JSON.stringify({ sha256 })].join("\n")}\n`));
  return { path, madeAt: JSON.parse(lines[0]).madeAt };
}

test("whatever waited for a second person in release 0.1.0 can be confirmed, but not by its author", async () => {
  const { path, madeAt } = backupWithProposals();
  const env = { DATABASE_URL: await newPostgresDatabase({ empty: true }) };
  expect(await runCommand(["restore", path], env)).toMatchObject({ status: 0, stderr: "" });
  const site = await startSite({ env });
  onTestFinished(site.stop);
  site.clock.set(madeAt);
  const admin = await signInStaff(site, { username: "admin", password });
  const manager = await signInStaff(site, { username: "manager", password });
  const approval = { approve: true, reason: "Checked" };
  const credit = { action: "credit", amount: "2500", reference: "BANK1234" };

  for (const [route, body, ownRefusal] of [
    ["vouchers/1/decision", approval, "payment_needs_second_person"],
    ["deposits/f0ae3221c4a683c3ac0020ee/actions", credit, "payment_needs_second_person"],
    ["lottery/draws/47/confirm", { version: 2 }, "result_needs_second_person"],
    ["adjustments/1/decision", approval],
    ["sports/fixtures/44/confirm", { version: 2 }],
    ["withdrawals/c2744db280e5bb981c2cd6b3/actions", { action: "approve" }],
  ]) {
    const path = `POST /admin/api/${route}`;
    if (ownRefusal) expect((await admin.call(path, body)).errorCode).toBe(ownRefusal);
    await manager.value(path, body);
  }

  const decided = site.db.selectFrom("approvals").select("kind").where("status", "=", "confirmed");
  expect(await decided.execute()).toHaveLength(6);
  const { draw } = await manager.value("GET /admin/api/lottery/draws/47");
  expect(draw.numbers).toEqual(["012345", "07"]);
  const fixture = await manager.value("GET /admin/api/sports/fixtures/44");
  expect(fixture.result).toEqual({ home: 2, away: 1 });
  expect(await site.ledgerProblems()).toEqual([]);
});
