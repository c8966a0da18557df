import { expect, onTestFinished, test } from "vitest";
import { playerOf } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { verifyIdentity } from "#test/identity";
import { startSite } from "#test/site";
import { runCommand } from "../../scripts/built-command.ts";
import { runStatement } from "../../scripts/postgres.ts";

const [OLD, NEW] = ["o".repeat(32), "n".repeat(32)];

test("after a rotation on a running site, no value needs the old key", async () => {
  const DATABASE_URL = await newPostgresDatabase();
  const keyed = (...keys: string[]) => ({ DATABASE_URL, SECRET_KEYS: keys.join() });
  const before = await startSite({ env: keyed(OLD) });
  const player = await before.newPlayer({ deposit: "100" });
  await verifyIdentity(before, player);
  // More than one transaction's worth in one table.
  for (let count = 0; count < 60; count += 1) await player.value("POST /wps/game/seeds/rotate", {});
  const seeds = await player.value("GET /wps/game/seeds");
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
  expect(await returning.value("GET /wps/game/seeds")).toEqual(seeds);
  expect((await returning.rollDice("1")).success).toBe(true);
});

test("renewing retires both seeds of each member, but never under an open round", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const [idle, busy] = [await site.newPlayer(), await site.newPlayer({ deposit: "100" })];
  await busy.value("POST /wps/game/play", { gameId: "mines", stake: "1", bet: { mines: 3 } });
  const seeds = () => Promise.all([idle, busy].map((one) => one.value("GET /wps/game/seeds")));
  const [idleBefore, busyBefore] = await seeds();

  const ending = await runCommand(["seeds", "renew"], site.environment);

  const [idleAfter, busyAfter] = await seeds();
  expect(ending).toMatchObject({ status: 1, stderr: expect.stringContaining(busy.username) });
  expect(idleAfter.revealed.map(({ serverSeedHash }) => serverSeedHash)).toEqual([
    idleBefore.nextServerSeedHash,
    idleBefore.active.serverSeedHash,
  ]);
  expect(busyAfter).toEqual(busyBefore);
});
