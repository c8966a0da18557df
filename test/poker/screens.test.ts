import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { startServer } from "../../scripts/built-command.ts";
import { newTable } from "./support.ts";

const site = await siteForSuite();
const databaseUrl = site.environment.DATABASE_URL;
const newPlayer = () => site.newPlayer({ deposit: "1000" });

async function startProcess() {
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"]);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

function skipPauseAfter(handId: bigint) {
  const table = site.db.updateTable("pokerTables").where("handId", "=", handId);
  return table.set({ dueAt: new Date() }).execute();
}

/** Sits down through the screens, and keeps every poker reply that the browser gets. */
async function sitDown(server, player, tableName: string) {
  const phone = await openPhone(server, {
    player,
    width: 360,
    height: 700,
    reducedMotion: "reduce",
  });
  const { page } = phone;
  const replies: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().includes("/wps/poker/")) replies.push(response.text().catch(() => ""));
  });
  // With no seed, the arranged deck is dealt as it lies.
  await page.route("**/wps/poker/pledge", (route) => route.fulfill({ json: { success: true } }));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await visit(page, "/m/play/holdem");
  await press(new RegExp(tableName));
  await press("Take a seat");
  await page.getByLabel("Chips to bring").fill("₱200");
  await press("Sit down");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const holeCardsReceived = async () =>
    new Set((await Promise.all(replies)).join().match(/\b[AK][SH]\b/g));
  return { ...phone, press, holeCardsReceived };
}

test("two browsers on two processes play to a showdown in secret, and the next hand outlives a kill -9", async () => {
  const doomed = await startProcess();
  const table = await newTable(site, await newStaff(site));
  const [first, second] = [await newPlayer(), await newPlayer()];
  const aces = await sitDown(site, first, table.terms.name);
  const kings = await sitDown(doomed, second, table.terms.name);

  await kings.press("Pot");
  await kings.press("Raise to ₱30");
  await aces.press("Call ₱20");
  await aces.press("Bet ₱10");
  await kings.press("Call ₱10");
  for (const player of [aces, kings, aces]) await player.press("Check");
  await kings.page.getByRole("img", { name: "3 of clubs" }).waitFor();
  await expectAccessible(kings.page);
  expect(await kings.holeCardsReceived()).toEqual(new Set(["KS", "KH"]));
  expect(await aces.holeCardsReceived()).toEqual(new Set(["AS", "AH"]));
  const handId = BigInt((await table.look(first)).hand.id);
  await kings.press("Check");

  await aces.press("Hand history");
  await aces.press(/\+₱36\.00/);
  await expectText(aces.page.getByTestId("verdict")).toContain("all 9 cards match");
  await expectText(aces.page.getByTestId("verdict")).toContain("Your seed is not in this hand");
  await skipPauseAfter(handId);
  await table.look(first);
  await aces.press("It is your turn");
  await aces.press("Raise to ₱20");
  await kings.page.getByRole("button", { name: "Call ₱10" }).waitFor();
  expect([...aces.errors, ...kings.errors]).toEqual([]);

  await doomed.stop("SIGKILL");
  expect(await site.ledgerProblems()).toEqual([]);
  await table.setSeat(second, "sittingOut");
  await table.move(second, "fold");
  await table.setSeat(second, "leaving");
  await aces.press("Leave");
  await expectText(aces.page.getByTestId("balance")).toBe("₱1,046.00");
  expect(await second.balance()).toBe("950.00");
  expect(await site.ledgerProblems()).toEqual([]);
});

test("an all-in runs out on a small phone, and staff find the hand and close the table", async () => {
  site.clock.set(new Date());
  const staff = await newStaff(site);
  const table = await newTable(site, staff);
  const [aces, kings] = [await newPlayer(), await newPlayer()];
  for (const player of [aces, kings]) await table.buyIn(player, "200");
  site.clock.advance(2_000);
  await table.move(kings, "raise", "200");
  const { page } = await openPhone(site, {
    player: aces,
    width: 320,
    height: 640,
    reducedMotion: "reduce",
  });
  await visit(page, `/m/play/holdem?table=${table.tableId}`);
  await page.getByRole("button", { name: "Call all-in ₱190" }).click();
  await page.getByText("You win ₱380 · Pair").waitFor();
  await expectAccessible(page);

  const desk = await openDesk(site, staff);
  await visit(desk.page, `/admin/poker/hands?username=${aces.username}`);
  await desk.page.getByRole("cell").getByRole("button").click();
  await desk.page.getByText("K♠ K♥").waitFor();
  await visit(desk.page, "/admin/poker/tables");
  await desk.page.getByLabel(`${table.terms.name} is open`).dispatchEvent("click");
  await expect.poll(async () => (await table.look(aces)).table.isOpen).toBe(false);
  site.clock.advance(7_000);
  await expect.poll(aces.balance).toBe("1180.00");
});

test("a rake that ends in zero is saved when Enter submits the form", async () => {
  const { page } = await openDesk(site, await newStaff(site));
  await visit(page, "/admin/poker/tables");
  await page.getByRole("button", { name: "New table" }).click();
  const editor = page.getByRole("dialog");
  await editor.getByLabel("Name").fill("Half a percent");
  await editor.getByLabel("Rake, %").fill("0.50");
  await editor.getByLabel("Rake, %").press("Enter");
  await editor.waitFor({ state: "hidden" });

  await page.getByRole("button", { name: "Half a percent" }).click();
  expect(await editor.getByLabel("Rake, %").inputValue()).toBe("0.5");
});
