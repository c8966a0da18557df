import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { openDesk } from "#test/staff";
import { bet, deskOf, endingsOf } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
const desk = await deskOf(site);

const press = (scope, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true }).click();

async function phoneAt(league: string) {
  const player = await site.newPlayer({ deposit: "500" });
  const phone = await openPhone(site, { player, width: 320, height: 700, reducedMotion: "reduce" });
  await visit(phone.page, `/m/sports/football?league=${league}`);
  return { ...phone, player };
}

test("staff price a match, a player bets on it, two staff settle it, and the payout shows", async () => {
  const { page: office, context } = await openDesk(site, desk.trader);
  await visit(office, "/admin/sports?search=perlas");
  await press(office, "Add a fixture");
  const form = office.getByRole("dialog");
  await form.getByLabel("Sport").selectOption("Football");
  const facts = { League: "Derby", "Home side": "Perlas", "Away side": "Alon" };
  for (const [label, text] of Object.entries({ ...facts, Starts: "2027-03-01T12:05" })) {
    await form.getByLabel(label).fill(text);
  }
  for (const [label, text] of Object.entries({ Line: "+0.25", Home: "1.9", Away: "1,90" })) {
    await form.getByRole("group", { name: "Handicap" }).getByLabel(label).fill(text);
  }
  await press(form, "Save");
  await office.getByRole("link", { name: "Perlas v Alon" }).click();

  const { page, errors } = await phoneAt("Derby");
  await press(page, "Perlas +0.25, 1.90");
  await expectAccessible(page);
  await press(page, /Bet slip/);
  await page.getByLabel("Stake", { exact: true }).fill("100");
  await page.reload();
  await expectText(page.getByRole("dialog")).toContain("Can pay₱190.00");
  await expectAccessible(page);
  await press(page, "Place bet");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "My bets");
  await expectText(page.getByRole("article")).toContain("Can pay₱190.00");
  await press(page, "Settled");

  site.clock.set("2027-03-01T04:06:00Z");
  await press(office, "Enter the score");
  await form.getByLabel("Perlas").fill("1");
  await form.getByLabel("Alon").fill("1");
  await form.getByLabel("Where it was published").fill("The league's site");
  await press(form, "Send for confirmation");
  await form.waitFor({ state: "detached" });
  const [name, value] = desk.checker.cookie.split("=");
  await context.addCookies([{ name, value, domain: "127.0.0.1", path: "/admin" }]);
  await office.reload();
  await office.getByText("Perlas v Alon: 1 – 1").waitFor();
  await expectAccessible(office);
  await press(office, "Confirm and settle");

  await page.getByText("Half won").waitFor();
  await expectText(page.getByRole("article")).toContain("Payout₱145.00");
  await expectText(page.getByRole("main")).toContain("545.00");
  expect(errors).toEqual([]);
});

test("an accumulator needs different matches and accepted odds, and survives a lost reply", async () => {
  const one = await desk.add({ league: "Double", home: "Narra" });
  await desk.add({ league: "Double", home: "Molave" });
  const { page, player } = await phoneAt("Double");
  for (const name of ["Narra, 2.00", "Narra −0.25, 1.90", "Molave, 2.00", /Bet slip/]) {
    await press(page, name);
  }
  const slip = page.getByRole("dialog");
  await press(slip, "Accumulator");
  await slip.getByText("one selection from each match").first().waitFor();
  await press(slip, "Remove Narra −0.25");
  await press(slip, "₱50");
  await expectText(slip).toContain("Can pay₱200.00");

  const markets = [{ kind: "winner", odds: { home: "1.80", draw: "3.20", away: "3.60" } }];
  const reprice = async (route) => {
    await desk.act(desk.trader, "PUT", one, { ...one.listed, markets });
    await route.continue();
  };
  await page.route("**/wps/sports/bets", reprice, { times: 1 });
  await press(slip, "Place bet");
  await press(slip, "Accept the new odds");
  await expectText(slip).toContain("Can pay₱180.00");

  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/wps/sports/bets", loseReply, { times: 1 });
  await press(slip, "Place bet");
  await slip.waitFor({ state: "detached" });
  expect(await endingsOf(player)).toEqual([["open", "0.00"]]);
  expect(await player.balance()).toBe("450.00");
});

test("a changed cash-out offer must be accepted, and a lost reply pays once", async () => {
  const match = await desk.add({ league: "Early", home: "Ipil" });
  const { page, player } = await phoneAt("Early");
  await bet(player, "100", [match.legs["handicap home"]]);
  await press(page, "My bets");
  await press(page, "Cash out for ₱93.10");
  await expectAccessible(page);

  const markets = [{ kind: "handicap", line: "-0.25", odds: { home: "1.50", away: "2.50" } }];
  const reprice = async (route) => {
    await desk.act(desk.trader, "PUT", match, { ...match.listed, markets });
    await route.continue();
  };
  await page.route("**/wps/sports/cash-out", reprice, { times: 1 });
  await press(page, "Take ₱93.10");
  await page.getByText("The offer has changed from ₱93.10 to ₱113.61.").waitFor();
  await press(page, "Accept the new offer");

  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/wps/sports/cash-out", loseReply, { times: 1 });
  await press(page, "Take ₱113.61");
  await page.getByText("Cashed out for ₱113.61").waitFor();
  await press(page, "Settled");
  await expectText(page.getByRole("article")).toContain("Cashed out");
  expect(await player.balance()).toBe("513.61");
});
