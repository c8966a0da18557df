import sharp from "sharp";
import { expect, test } from "vitest";
import { saveSettings } from "#modules/base/settings";
import { referralSettings } from "#modules/business/referrals";
import { publishContent } from "#modules/people/content";
import { expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { act, addTransferMethod, changeMethod, readyPlayer, transfer } from "../cashier/support.ts";
import { newTable } from "../poker/support.ts";
import { join, ON_DICE, publish } from "../promotions/support.ts";
import { limit } from "../protection/support.ts";
import { startRound } from "../tables/support.ts";
import { follow } from "./route-table.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
const staff = await newStaff(site);
const startsAt = new Date("2020-01-01");
const FIFTY = { trigger: "join", reward: "amount", amount: "50", weights: ON_DICE };
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();

async function openAt(path: string, player) {
  const { page } = await openPhone(site, { player, width: 320, reducedMotion: "reduce" });
  await Promise.all([page.waitForResponse(/\/wps\/live\?/), visit(page, path)]);
  return { page, main: page.getByRole("main") };
}

/** Holds the matching requests until the function that it gives is called. */
async function holdBack(page, url: string) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

test("open pages follow a notice, a bonus's end and a friend's reward", async () => {
  await saveSettings(site.platform, referralSettings, { deposits: 100, validBets: 20, reward: 30 });
  const player = await site.newPlayer();
  const { page, main } = await openAt("/m/message", player);
  await publishContent(site.platform, [{ type: "PL", title: "Fresh news", startsAt }]);
  await expectText(main.getByRole("link", { name: /^Notices/ })).toContain("1");
  await main.getByText("Fresh news").waitFor();
  const [notices, inbox] = await Promise.all(
    [/^Notices/, /^Inbox/].map((name) => main.getByRole("link", { name }).boundingBox()),
  );
  expect([inbox.x, inbox.y > notices.y]).toEqual([notices.x, true]);

  await join(player, await publish(staff, FIFTY, { title: "Fifty" }));
  await follow(page, "/m/rewardCenter");
  const card = main.getByRole("region", { name: "Fifty" });
  await expectText(card).toContain("₱50.00");
  await site.db
    .updateTable("rewards")
    .set({ expiresAt: site.clock.now() })
    .where("memberId", "=", await site.memberIdOf(player))
    .execute();
  await site.platform.jobs.runNow("update-rewards");
  await card.waitFor({ state: "detached" });

  const { code } = await player.value("GET /wps/member/referrals");
  await (await site.newPlayer({ affiliateCode: code, deposit: "100" })).rollDice("20");
  await expectText(main.getByRole("region", { name: /^You invited/ })).toContain("₱30.00");
});

test("free spins name their slot, and a running bonus shows the money that is left", async () => {
  const player = await site.newPlayer();
  const spins = { trigger: "join", reward: "spins", gameId: "ember-dragon", amount: "2" };
  await join(player, await publish(staff, FIFTY, { title: "Running" }));
  await join(player, await publish(staff, spins, { title: "Spins" }));
  const { value } = await player.rollDice("10");
  const { page, main } = await openAt("/m/rewardCenter", player);
  const left = main.getByRole("region", { name: "Running" }).locator("strong");
  await expectText(left).toBe(value.payout === "0.00" ? "₱40.00" : "₱59.80");

  await press(main.getByRole("region", { name: "Spins" }), "Terms");
  await expectText(page.getByRole("dialog")).toContain("Ember Dragon");
});

test("a member on a break sees no offer, before the page's scripts have run or after", async () => {
  await publish(staff, {}, { title: "Tempting offer" });
  await publishContent(site.platform, [{ type: "PR", title: "Tempting card", startsAt }]);
  const player = await site.newPlayer();
  await player.value("POST /wps/member/timeout", { days: 1 });
  const { page } = await openPhone(site, { player });
  const releaseScripts = await holdBack(page, "**/assets/**/*.js");
  await page.goto("/m/promotions", { waitUntil: "commit" });
  const tempting = page.getByRole("main").getByText(/^Tempting/);
  await tempting.nth(1).waitFor({ state: "attached" });
  await page.evaluate(() => {
    const look = () => {
      const titles = [...document.querySelectorAll("main *")].filter(
        ({ childElementCount, textContent }) => !childElementCount && /^Tempting/.test(textContent),
      );
      if (titles.some((title) => title.checkVisibility({ visibilityProperty: true })))
        window.wasTempted = true;
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });

  releaseScripts();
  await page.getByText("No promotions right now").waitFor();
  expect(await page.evaluate(() => window.wasTempted)).toBeUndefined();
});

test("late offers and a late club card move nothing, and the member centre leads home", async () => {
  await publish(staff, {}, { title: "Welcome" });
  const { page, main } = await openAt("/m/records/bets", await site.newPlayer());
  for (const [path, late, below] of [
    ["/m/voucherCenter", "**/wps/relay/promotions", main.getByLabel("Amount", { exact: true })],
    ["/m/member/home", "**/wps/member/vip", main.getByRole("link", { name: "Bet history" })],
  ]) {
    const release = await holdBack(page, late);
    await Promise.all([
      page.waitForRequest(late),
      page.evaluate((to) => history.pushState(null, "", to), path),
    ]);
    await page.evaluate(() => fetch("/wps/system/ping"));
    expect(await below.isVisible()).toBe(false);
    release();
    await below.waitFor();
  }
  await page.getByRole("banner").getByRole("link", { name: "Home" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/home");

  await follow(page, "/m/slot-games");
  await press(page, "Filter");
  await expectText(page.getByRole("group", { name: "Manufacturer" })).toContain("Yellowbell");
  const classes = page.getByRole("group", { name: "Classification" });
  await expectText(classes).toBe("AllJackpotScratchVideo pokerArcade");
  await press(page, "Close");
  await follow(page, "/m/gameCenter?scope=all");
  await press(page, "Filter");
  await expectText(page.getByRole("group", { name: "Manufacturer" })).toContain("Sportsbook");
});

test("payment records give the method, the reference and a shortfall's reason, and no unpaid fee", async () => {
  await changeMethod(staff, "gcash-payout", { feeFixed: "15" });
  const player = await readyPlayer(site, staff);
  const { id: withdrawalId } = (await player.withdraw("200")).value;
  await player.value(`POST /wps/transaction/withdraw/${withdrawalId}/cancel`);
  const id = await transfer(site, player, await addTransferMethod(staff), "500", "AB 7002");
  await act(staff, "deposits", id, "credit", { reference: "AB7002", amount: "450" });

  const { page, main } = await openAt("/m/records/deposits", player);
  const row = main.getByRole("link", { name: /^₱450.00/ });
  await expectText(row).toMatch(new RegExp(`Bank transfer.*${id}`));
  await row.click();
  await main.getByText("We received ₱450.00, not ₱500.00.").waitFor();

  await follow(page, "/m/records/withdrawals");
  await main.getByRole("link", { name: /^₱200.00/ }).click();
  await expectText(main).toMatch(/Amount₱200.00To/);
});

test("a phone's odd or huge photo is an avatar, and an ID photo outlasts the session", async () => {
  const blank = (width, height, background = "#789") =>
    sharp({ create: { width, height, channels: 3, background } })
      .jpeg()
      .toBuffer();
  const asFile = (buffer) => ({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  // Samsung's cameras write a scan header that libjpeg warns of.
  const samsung = await blank(400, 300, "#c30");
  samsung[samsung.indexOf(Buffer.from([0xff, 0xda])) + 12] = 0;
  const player = await site.newPlayer();
  const avatar = async () => (await player.value("GET /wps/member/info")).avatarUrl;
  const { page } = await openAt("/m/myAccount/index", player);
  for (const buffer of [samsung, await blank(8_192, 6_144)]) {
    const before = await avatar();
    await press(page, "Change avatar");
    await page.locator("input[type=file]").setInputFiles(asFile(buffer));
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await avatar()).not.toBe(before);
  }

  await follow(page, "/m/identity");
  const logOut = (route) => player.value("DELETE /wps/session/logout").then(() => route.continue());
  await page.route("**/identity/photo*", logOut, { times: 1 });
  await page.getByLabel("Front of your ID").setInputFiles(asFile(await blank(1_200, 800)));
  await page.getByLabel("Username or mobile number").fill(player.username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Login");
  await page.getByTestId("photo-front").getByText("Uploaded").waitFor();
});

test("the net result follows a table's pay, a reload and a void, at the table and in other games", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  async function betToWin(stake: number) {
    const table = startRound(site, "roulette");
    await table.look(player);
    const { roundId } = (await table.bet(player, `number-17 ${stake}`)).value;
    await table.arrange((pocket) => pocket === 17);
    const reason = "A fault at the table";
    return {
      pay: () => table.goTo("paysAt"),
      annul: () => staff.value(`POST /admin/api/rounds/${roundId}/void`, { reason }),
    };
  }
  const small = await betToWin(1);
  const large = await betToWin(10);
  const { page } = await openAt("/m/play/roulette", player);
  const net = page.getByTestId("net");
  await expectText(net).toBe("+₱25.00");
  await follow(page, "/m/play/dice");
  await expectText(net).toBe("+₱25.00");

  large.pay();
  await expectText(net).toBe("+₱385.00");
  await follow(page, "/m/play/coral-cannon");
  await small.annul();
  await expectText(net).toBe("+₱350.00");
  await visit(page, "/m/play/roulette");
  await expectText(net).toBe("+₱350.00");
  await large.annul();
  await expectText(net).toBe("₱0.00");
});

test("games offer only stakes that can be read and bought, and say what was shot or refused", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const { page, main } = await openAt("/m/play/ember-dragon", player);
  expect(await page.getByRole("textbox", { name: "Stake" }).inputValue()).toBe("1.00");

  await follow(page, "/m/play/grand-bingo");
  for (const name of ["More cards", "Raise the price"])
    for (let taps = 0; taps < 4; taps += 1) await press(page, name);
  await page.getByRole("button", { name: "Buy for ₱300.00" }).waitFor();

  const volley = { gameId: "coral-cannon", stake: "10", bet: { fish: "turtle" } };
  const { roundId } = await player.value("POST /wps/game/play", volley);
  await player.value("POST /wps/game/seeds/rotate", {});
  await follow(page, `/m/fairness?round=${roundId}`);
  await expectText(main).toContain("Fired at: Sea turtle");

  await limit(player, "wager", "day", "15");
  await follow(page, "/m/vendorGame/sandbox-wallet-test");
  await press(page.frameLocator("iframe"), "Bet ₱10.00");
  await expectText(main.getByRole("alert")).toMatch(/limit/);
});

test("a poker table's text can be read, and the fairness page leads to a hand with its uncalled bet", async () => {
  const table = await newTable(site, staff);
  const [aces, kings] = await Promise.all([1, 2].map(() => site.newPlayer({ deposit: "200" })));
  for (const player of [aces, kings]) await table.buyIn(player, "200");
  site.clock.advance(2_000);
  await table.move(kings, "raise", "60");
  const { page, main } = await openAt(`/m/play/holdem?table=${table.tableId}`, aces);
  const sizes = await main
    .locator("*:visible")
    .evaluateAll((all) =>
      all
        .filter((element) => element.childElementCount === 0 && /\w/.test(element.textContent))
        .map((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  await table.move(aces, "fold");
  await table.setSeat(aces, "leaving");

  await visit(page, "/m/fairness");
  await main.getByRole("link", { name: /Hold'em/ }).click();
  await main.getByRole("link", { name: "Check my hands" }).click();
  await page.getByRole("dialog").getByRole("listitem").getByRole("button").first().click();
  await expectText(page.getByRole("dialog").last()).toMatch(/Uncalled bet returned.*₱50.00/);
});
