import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playerOf } from "#test/client";
import { newPostgresDatabase, scratchFolder } from "#test/databases";
import { startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { runStatement, startPostgres } from "../../scripts/postgres.ts";
import { newTable } from "../poker/support.ts";

const seedsOf = (site, player) => playerOf(site.url, player.session).value("GET /wps/game/seeds");

async function midRound(site) {
  const player = await site.newPlayer({ deposit: "100" });
  await player.value("POST /wps/game/play", { gameId: "mines", stake: "1", bet: { mines: 3 } });
  return { player, seen: await seedsOf(site, player) };
}

async function expectRenewed(site, { player, seen }) {
  const { revealed } = await seedsOf(site, player);
  expect(revealed.map(({ serverSeedHash }) => serverSeedHash)).toEqual([
    seen.nextServerSeedHash,
    seen.active.serverSeedHash,
  ]);
  const returning = playerOf(site.url, player.session);
  expect(await returning.balance()).toBe("100.00");
  expect((await returning.rollDice("1")).success).toBe(true);
  expect(await site.ledgerProblems()).toEqual([]);
}

test("a restored site ends open rounds and renews seeds and decks unasked; a restart does not", async () => {
  const site = await startSite();
  const member = await midRound(site);
  const table = await newTable(site, await newStaff(site));
  const seated = [
    await site.newPlayer({ deposit: "200" }),
    await site.newPlayer({ deposit: "200" }),
  ];
  for (const player of seated) await table.buyIn(player, "200");
  await expect.poll(async () => (await table.look(seated[0])).hand).toBeTruthy();
  const { hand, nextDeckHash } = await table.look(seated[0]);
  const path = join(scratchFolder(), "site.backup");
  await runCommand(["backup", path], site.environment);
  await site.stop();

  const restarted = await startSite({ env: site.environment });
  expect(await seedsOf(restarted, member.player)).toEqual(member.seen);
  await restarted.stop();

  await runCommand(["restore", path, "--overwrite"], site.environment);
  const restored = await startSite({ env: site.environment });
  onTestFinished(restored.stop);
  await expectRenewed(restored, member);
  const view = await table.look(playerOf(restored.url, seated[0].session));
  expect(view.hand).toMatchObject({ id: hand.id, result: { isVoid: true } });
  expect(view.nextDeckHash).not.toBe(nextDeckHash);
});

test("a recovery of PostgreSQL under a running site renews them too", async () => {
  const postgres = await startPostgres({ durable: false });
  await runStatement(`${postgres.url}/postgres`, "create database site");
  const env = { DATABASE_URL: `${postgres.url}/site`, LOG_LEVEL: "silent" };
  const site = await startSite({ env });
  onTestFinished(() => site.stop().finally(postgres.stop));
  const member = await midRound(site);

  await postgres.recoverOnNewTimeline();

  const revealed = async () => (await seedsOf(site, member.player)).revealed;
  await expect.poll(revealed, { timeout: 15_000 }).toHaveLength(2);
  await expectRenewed(site, member);
});

test("seeds renew needs no second run for members in a round, and covers unsold draws", async () => {
  const site = await startSite({ env: { DATABASE_URL: await newPostgresDatabase() } });
  onTestFinished(site.stop);
  const member = await midRound(site);
  const drawHashes = async () => {
    const draws = site.db.selectFrom("lotteryDraws").select("serverSeedHash");
    return draws.where("source", "=", "seeded").where("closesAt", ">", soon).execute();
  };
  const soon = new Date(Date.now() + 60_000);
  await expect.poll(drawHashes, { timeout: 10_000 }).not.toEqual([]);
  const before = await drawHashes();

  const ending = await runCommand(["seeds", "renew"], site.environment);

  expect(ending).toMatchObject({ status: 0, stderr: "" });
  await expectRenewed(site, member);
  for (const draw of await drawHashes()) expect(before).not.toContainEqual(draw);
});
