import { expect, onTestFinished, test } from "vitest";
import { maintenanceSettings, regionSettings } from "#modules/base/settings";
import { PASSWORD } from "#test/client";
import { siteForSuite, startSite } from "#test/site";
import { gameOf, order, reachDraw } from "../lottery/support.ts";
import { BEHIND_PROXY, CALIFORNIA, change, from, MANILA } from "./support.ts";

const site = await siteForSuite({ env: BEHIND_PROXY });
const statusFrom = (address: string) =>
  site.visitor.value("GET /wps/system/status", undefined, from(address));

test("maintenance refuses bets, while settlement, login, support and payment callbacks carry on", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const open = await player.value("POST /wps/relay/deposits", { method: "sandbox", amount: "200" });
  const lottery = await gameOf(site, "five-1m");
  site.clock.set(new Date(Date.parse(lottery.closesAt) - 1));
  await order(player, lottery, [
    ["size", "big", "10"],
    ["size", "small", "10"],
  ]);
  await change(site, maintenanceSettings, { on: true });
  await reachDraw(site, lottery);

  expect(await player.rollDice("10")).toMatchObject({
    status: 423,
    errorCode: "under_maintenance",
  });
  await site.visitor.value("POST /wps/session/login", {
    username: player.username,
    password: PASSWORD,
  });
  await player.value("GET /wps/relay/customerService");
  await player.value(`POST /sandbox/payments/${open.id}/pay`);
  expect((await fetch(`${site.url}/admin`)).status).toBe(200);

  await change(site, maintenanceSettings, { on: false });
  expect(await player.balance()).toBe("298.40");
});

test("scheduled maintenance starts by the clock and outlasts its expected end", async () => {
  const inMinutes = (count: number) => new Date(+site.clock.now() + count * 60_000).toISOString();
  const schedule = { on: true, startsAt: inMinutes(10), expectedEnd: inMinutes(20) };
  await change(site, maintenanceSettings, schedule);

  expect((await statusFrom(MANILA)).status).toBe(0);
  site.clock.advance(30 * 60_000);
  expect((await statusFrom(MANILA)).status).toBe(1);
});

test.each([
  ["allow", MANILA, 0],
  ["allow", `::ffff:${MANILA}`, 0],
  ["allow", "2001:4450::1", 0],
  ["allow", CALIFORNIA, 2],
  ["allow", "203.0.113.5", 2],
  ["block", MANILA, 2],
  ["block", CALIFORNIA, 0],
  ["block", "203.0.113.5", 0],
])("with the rule %s PH, a visitor at %s has status %i", async (rule, address, status) => {
  await change(site, regionSettings, { rule, countries: [" ph"] });

  const games = await site.visitor.call("GET /wps/relay/games/hot", undefined, from(address));
  expect((await statusFrom(address)).status).toBe(status);
  expect(games.errorCode).toBe(status === 2 ? "region_restricted" : undefined);
});

test("maintenance wins over a restricted region", async () => {
  await change(site, regionSettings, { rule: "allow", countries: ["PH"] });
  await change(site, maintenanceSettings, { on: true });

  expect(await statusFrom(CALIFORNIA)).toMatchObject({
    status: 1,
    maintenance: true,
    regionRestriction: true,
    location: { ip: "8.8.8.8" },
  });
});

test("a cached page never holds one visitor's address or region", async () => {
  await change(site, regionSettings, { rule: "allow", countries: ["PH"] });
  const homeFrom = async (address: string) =>
    (await fetch(`${site.url}/m/home`, { headers: from(address) })).text();

  const abroad = await homeFrom(CALIFORNIA);
  const atHome = await homeFrom(MANILA);

  expect(abroad).toContain('"status":2');
  expect(abroad).not.toContain("Hot games");
  expect(atHome).toContain("Hot games");
  expect(abroad + atHome).not.toMatch(/8\.8\.8\.8|112\.198|"ip":"\d/);
});

test("a proxy that is not trusted lets nobody past an allow list", async () => {
  const other = await startSite();
  onTestFinished(other.stop);
  await change(other, regionSettings, { rule: "allow", countries: ["PH"] });

  const reply = await other.visitor.call("GET /wps/relay/games/hot", undefined, from(MANILA));
  expect(reply.errorCode).toBe("region_restricted");
});

test("a country file that cannot be read stops the start", async () => {
  await expect(startSite({ env: { COUNTRY_DATABASE: "package.json" } })).rejects.toThrow(
    "COUNTRY_DATABASE must name a readable .mmdb file. package.json is not one.",
  );
});

test("settings that would shut everyone out or end before they start are refused", async () => {
  const backwards = { startsAt: "2030-01-02T00:00:00Z", expectedEnd: "2030-01-01T00:00:00Z" };

  expect(await change(site, regionSettings, { rule: "allow" })).toMatchObject({
    code: "no_country_allowed",
  });
  expect(await change(site, maintenanceSettings, backwards)).toMatchObject({
    code: "maintenance_ends_first",
  });
});

test("a caller is told its country, and the white label alone is the status's", async () => {
  await change(site, regionSettings, { rule: "allow", countries: ["PH"] });
  const ask = (address) => site.visitor.value("GET /wps/system/country", undefined, from(address));

  expect(await ask(MANILA)).toEqual({ ip: MANILA, country: "PH", restricted: false });
  expect(await ask(CALIFORNIA)).toEqual({ ip: CALIFORNIA, country: "US", restricted: true });
  expect(await site.visitor.value("GET /wps/system/whitelabel")).toEqual(
    (await site.visitor.value("GET /wps/system/status")).info,
  );
});
