import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { accountName } from "#contract/admin/names";
import { pesos, sumOf, toDecimal } from "#maths/money";
import { createClient } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { payByHand, readyPlayer } from "../cashier/support.ts";

const site = await siteForSuite();
site.clock.set("2030-03-10T23:50:00+08:00");
const [owner, second] = [await newStaff(site), await newStaff(site)];
const DAY = 86_400_000;

async function newKey(staff, name: string, permissions: string[], days = 30) {
  const { id, key } = await staff.value("POST /admin/api/keys", { name, permissions, days });
  const download = async (path: string) => {
    const reply = await fetch(`${site.url}/admin/api/${path}`, {
      headers: { authorization: `Bearer ${key}` },
    });
    return parse(await reply.text(), { columns: true, bom: true });
  };
  return { id, key, download, ...createClient(site.url, key) };
}

test("a key holds only its own permissions, is stored hashed, is audited, and can be revoked", async () => {
  const script = await newKey(owner, "Reader", ["players.view"]);

  expect((await script.call("GET /admin/api/players")).success).toBe(true);
  expect((await script.call("GET /admin/api/audit")).errorCode).toBe("key_not_permitted");
  expect((await script.call("GET /admin/api/session")).errorCode).toBe("key_for_people");
  expect((await script.call("GET /wps/wallets/gcs")).status).toBe(401);
  const stored = await site.db.selectFrom("apiKeys").select(["tokenHash", "hint"]).execute();
  expect(JSON.stringify(stored)).not.toContain(script.key.slice(4, -4));
  await second.value(`POST /admin/api/keys/${script.id}/revoke`, { reason: "Leaked" });
  expect((await script.call("GET /admin/api/players")).errorCode).toBe("key_not_valid");
  expect((await owner.value("GET /admin/api/audit?subject=key:Reader")).list).toMatchObject([
    { action: "key.revoke" },
    { action: "key.use", author: `${owner.username} (key Reader)` },
    { action: "key.add", author: owner.username },
  ]);
});

test.each(["staff.manage", "integrations.manage"])("no key can hold %s", async (permission) => {
  const key = { name: "Too much", permissions: [permission], days: 1 };

  expect((await owner.call("POST /admin/api/keys", key)).errorCode).toBe("key_above_role");
});

test("a key is never a second approver, and its maker cannot confirm what it proposed", async () => {
  const { id: playerId } = await (await site.newPlayer()).value("GET /wps/member/info");
  const permissions = ["balances.adjust", "balances.approve"];
  const [own, others] = [
    await newKey(owner, "A", permissions),
    await newKey(second, "B", permissions),
  ];
  const adjustment = { direction: "add", amount: "900000", reason: "For a test" };
  const { id } = await own.value(`POST /admin/api/players/${playerId}/adjustments`, adjustment);
  const approve = (caller) =>
    caller.call(`POST /admin/api/adjustments/${id}/decision`, { approve: true, reason: "Seen" });

  expect((await approve(others)).errorCode).toBe("key_cannot_confirm");
  expect((await approve(owner)).status).toBe(403);
  expect((await approve(second)).value.status).toBe("made");
});

test("the exports hold the period's records, and the journal sums to the trial balance", async () => {
  const script = await newKey(owner, "Books", ["reports.view", "payments.view", "audit.view"]);
  const player = await readyPlayer(site, owner, { deposit: "1000" });
  await player.rollDice("10");
  const { id } = (await player.withdraw("200")).value;
  site.clock.advance(15 * 60_000);
  await payByHand(owner, id);
  const [first, next] = ["10", "11"].map((day) => `from=2030-03-${day}&to=2030-03-${day}`);

  expect(await script.download(`reports/deposits.csv?${first}`)).toMatchObject([
    { Player: player.username, Status: "paid", Amount: "1000.00", Paid: "2030-03-10 23:50:00" },
  ]);
  expect(await script.download(`reports/deposits.csv?${next}`)).toEqual([]);
  expect(await script.download(`reports/withdrawals.csv?${next}`)).toMatchObject([
    { Reference: id, Amount: "200.00", Requested: "2030-03-10 23:50:00" },
  ]);
  expect((await script.download(`reports/audit.csv?${next}`)).at(-1)).toMatchObject({
    Author: `${owner.username} (key Books)`,
    Subject: "report:audit",
  });
  const journal = await script.download(`reports/journal.csv?${first}`);
  const { list } = await script.value(`GET /admin/api/reports/trial-balance?${first}`);
  expect(list.length).toBeGreaterThan(4);
  for (const { account, debits, credits } of list) {
    const rows = journal.filter(
      (row) => account === "total" || row.Account === accountName(account),
    );
    const sum = (side) => toDecimal(sumOf(rows.map((row) => pesos(row[side] || "0"))));
    expect([sum("Debit"), sum("Credit")], account).toEqual([debits, credits]);
  }
});

test("a key does not come back with its maker's account, or outlive a reset", async () => {
  const [leaver, robbed] = [await newStaff(site), await newStaff(site)];
  const scripts = [
    await newKey(leaver, "Left behind", ["players.view"]),
    await newKey(robbed, "Planted", ["players.view"]),
  ];
  const accountOf = ({ username }) =>
    site.db.selectFrom("staff").selectAll().where("username", "=", username).executeTakeFirst();

  for (const active of [false, true]) {
    const { id, role, version } = await accountOf(leaver);
    await owner.value(`PUT /admin/api/staff/${id}`, { role, active, version });
  }
  const { id } = await accountOf(robbed);
  await owner.value(`POST /admin/api/staff/${id}/reset`, { reason: "A stolen password" });

  for (const script of scripts) {
    expect((await script.call("GET /admin/api/players")).errorCode).toBe("key_not_valid");
  }
});

test("a key follows its maker's role and account, and expires", async () => {
  const maker = await newStaff(site);
  const script = await newKey(maker, "Follower", ["audit.view", "players.view"], 2);
  const lasting = await newKey(owner, "Lasting", ["players.view"], 2);
  const change = (changes) =>
    site.db.updateTable("staff").set(changes).where("username", "=", maker.username).execute();

  await change({ role: "support" });
  expect((await script.call("GET /admin/api/audit")).errorCode).toBe("key_not_permitted");
  await change({ active: false });
  expect((await script.call("GET /admin/api/players")).errorCode).toBe("key_not_valid");
  site.clock.advance(2 * DAY - 1);
  expect((await lasting.call("GET /admin/api/players")).success).toBe(true);
  site.clock.advance(1);
  expect((await lasting.call("GET /admin/api/players")).errorCode).toBe("key_not_valid");
});
