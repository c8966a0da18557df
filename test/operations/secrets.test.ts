import { expect, onTestFinished, test } from "vitest";
import { hashIdNumber } from "#modules/people/members";
import { importList } from "#modules/people/protection";
import { playerOf } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { verifyIdentity } from "#test/identity";
import { startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";
import { readyPlayer } from "../cashier/support.ts";

const [OLD, NEW] = ["o".repeat(32), "n".repeat(32)];

test("after a rotation on a running site, no value needs the old key", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  const keyed = (...keys: string[]) => ({ DATABASE_URL, SECRET_KEYS: keys.join() });
  const before = await startSite({ env: keyed(OLD) });
  const player = await before.newPlayer({ deposit: "100" });
  await verifyIdentity(before, player);
  // More than one transaction's worth in one table.
  for (let count = 0; count < 60; count += 1) await player.value("POST /wps/game/seeds/rotate", {});
  const oldId = before.platform.keyring.ids[0];
  await before.stop();

  const during = await startSite({ env: keyed(NEW, OLD) });
  const [doctor, tooEarly] = await Promise.all([
    runCommand(["doctor"], keyed(NEW, OLD)),
    runCommand(["secrets", "rotate"], keyed(NEW)),
  ]);
  const rotation = await runCommand(["secrets", "rotate"], keyed(NEW, OLD));
  await during.stop();

  expect(doctor.stdout).toMatch(/warning +Keys: some values are under an older key/);
  expect(tooEarly).toMatchObject({ status: 1, stderr: expect.stringContaining(oldId) });
  expect(rotation).toMatchObject({ status: 0, stderr: "" });
  const everything = "select schema_to_xml('public', false, false, '')::text as text";
  expect((await runStatement(DATABASE_URL, everything)).rows[0].text).not.toContain(`${oldId}.`);

  const after = await startSite({ env: keyed(NEW) });
  onTestFinished(after.stop);
  const returning = playerOf(after.url, player.session);
  expect((await returning.value("GET /wps/game/seeds")).revealed).toHaveLength(10);
  expect((await returning.rollDice("1")).success).toBe(true);
});

test("a rotation replaces the keys kept in the database, and old hashes still match", async () => {
  const site = await startSite({ env: { SECRET_KEYS: NEW } });
  onTestFinished(site.stop);
  const staff = await newStaff(site);
  const first = await site.newPlayer();
  await verifyIdentity(site, first, { staff, idNumber: "N01-23-456789" });
  const list = Buffer.from("Name,ID number\nPedro Penduko,77-1234567-8\n");
  const author = { username: "test", address: "local", now: site.clock.now() };
  const addList = () =>
    importList(site.platform, author, list, { list: "restricted", mode: "add" });
  await addList();
  const saveAccount = () => readyPlayer(site, staff, { account: { accountNumber: "09171234567" } });
  await saveAccount();
  const look = async () => ({
    payloadKey: (await site.visitor.value("GET /wps/session/key")).publicKey,
    idHash: await hashIdNumber(site.platform, "N01-23-456789"),
    accountHash: (await site.db.selectFrom("payoutAccounts").selectAll().execute())[0].fingerprint,
    seedHash: (await first.value("GET /wps/game/seeds")).active.serverSeedHash,
  });
  const before = await look();

  expect(await runCommand(["secrets", "rotate"], site.environment)).toMatchObject({ status: 0 });

  const after = await look();
  for (const name of Object.keys(before)) expect(after[name], name).not.toBe(before[name]);
  const everything = "select schema_to_xml('public', false, false, '')::text as text";
  const [{ text }] = (await runStatement(site.environment.DATABASE_URL, everything)).rows;
  expect([before.idHash, before.accountHash].filter((hash) => text.includes(hash))).toEqual([]);
  expect(text).toContain(after.idHash);
  expect(await addList()).toMatchObject({ persons: 1 });
  await saveAccount();
  const accounts = site.db.selectFrom("payoutAccounts").select("fingerprint").distinct();
  expect(await accounts.execute()).toEqual([{ fingerprint: after.accountHash }]);
});
