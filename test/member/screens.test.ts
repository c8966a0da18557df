import { expect, test } from "vitest";
import { templateSettings } from "#modules/base/settings";
import { publishContent } from "#modules/people/content";
import { expectAccessible, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { changeSettings, LOGIN } from "../accounts/support.ts";

const site = await siteForSuite();
const button = (page, name: string | RegExp) =>
  page.locator("main, dialog").getByRole("button", { name }).last();
const submit = (page) => page.locator("button[type=submit]").last().click();

async function fill(page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`input[name=${name}]`).fill(value);
}

async function useSandboxCode(page) {
  await button(page, "Open the sandbox inbox").click();
  await button(page, /Use code/).click();
}

/** Measured in one frame, because a card that loads above them moves both. */
async function distanceDown(first, second) {
  return first.evaluate(
    (upper, lower) => lower.getBoundingClientRect().top - upper.getBoundingClientRect().top,
    await second.elementHandle(),
  );
}

test.for([
  { template: "1", isTiled: true },
  { template: "0", isTiled: false },
])(
  "template $template lays out the member and deposit pages at 320 px",
  async ({ template, isTiled }) => {
    await changeSettings(site, { mem_cen: template, dep_func: template }, templateSettings);
    const player = await site.newPlayer({ deposit: "1,234.50" });
    const { page, errors } = await openPhone(site, { player, width: 320 });
    const link = (name: string) => page.locator("main").getByRole("link", { name });

    await visit(page, "/m/member/home");
    await page.locator("main").getByText("₱1,234.50").first().waitFor();
    expect((await distanceDown(link("Bet history"), link("Transactions"))) === 0).toBe(isTiled);
    await expectAccessible(page);
    await button(page, "Hide balance").click();
    expect(await page.getByText("1,234.50").count()).toBe(0);

    await visit(page, "/m/voucherCenter");
    const amount = page.getByLabel("Amount", { exact: true });
    expect((await distanceDown(amount, button(page, "₱100"))) > 0).toBe(isTiled);
    await expectAccessible(page);
    expect(errors).toEqual([]);
  },
);

test("a member sets a nickname, an avatar and an e-mail address", async () => {
  const player = await site.newPlayer();
  const { page, errors } = await openPhone(site, { player, width: 320 });
  await visit(page, "/m/myAccount/index");
  await button(page, "Nickname").click();
  await fill(page, { nickname: "<img src=x>" });
  await submit(page);
  await page.getByRole("heading", { name: "<img src=x>" }).waitFor();
  await button(page, "Change avatar").click();
  await button(page, "Avatar 5").click();
  await button(page, "E-mail").click();
  await fill(page, { email: "Me@Example.com" });
  await button(page, "Send code").click();
  await useSandboxCode(page);
  await submit(page);
  await button(page, /me@example.com Verified/).waitFor();
  expect((await player.value("GET /wps/member/info")).avatarUrl).toBe("/art/avatars/5.webp");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

test("a member completes the security steps, and another device is signed out at once", async () => {
  const player = await site.newPlayer({ mobileNum: "09172220001" });
  const login = await site.visitor.value(LOGIN, { username: player.username, password: PASSWORD });
  const other = (await openPhone(site, { player: playerOf(site.url, login) })).page;
  await visit(other, "/m/member/home");
  const { page, errors } = await openPhone(site, { player, width: 320 });
  await visit(page, "/m/securityCenter");

  const steps = {
    "Payment password": { newPassword: "135790", confirmNewPassword: "135790" },
    "Security questions": { answer1: "Bantay", answer2: "Rizal" },
  };
  for (const [name, values] of Object.entries(steps)) {
    await button(page, name).click();
    await fill(page, { loginPassword: PASSWORD });
    await submit(page);
    await fill(page, values);
    await submit(page);
    await button(page, `${name} On`).waitFor();
  }
  await button(page, "Mobile number").click();
  await button(page, "SMS code").click();
  await button(page, "Send code").click();
  await useSandboxCode(page);
  await submit(page);
  await page.getByText("Enter the new number").waitFor();
  await fill(page, { mobileNum: "0917 222 0002" });
  await button(page, "Send code").click();
  await useSandboxCode(page);
  await submit(page);
  await button(page, "+639172220002").waitFor();
  await page.getByText("4 of 5 steps done").waitFor();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Devices" }).click();
  await button(page, /^Sign out$/).click();
  await expect.poll(() => pathOf(other), { timeout: 10_000 }).toBe("/m/login");
  await expectAccessible(page);
  await button(page, "Sign out everywhere").click();
  await page.locator("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect.poll(() => pathOf(page), { timeout: 10_000 }).toBe("/m/home");
  expect(errors).toEqual([]);
});

test("records keep their dates in the URL across tabs, and download as CSV", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  await player.rollDice("10");
  const { page, errors } = await openPhone(site, { player, width: 320 });
  await visit(page, "/m/records/bets?from=2001-01-01&to=2001-01-02");
  await page.getByText("No records match").waitFor();
  await button(page, "Jan 1, 2001").click();
  await button(page, "7 days").click();
  await button(page, "Dice").waitFor();
  const { search } = new URL(page.url());
  await button(page, "Transactions").click();
  await page.getByText("Cash ₱490.00").waitFor();
  expect(new URL(page.url()).search).toBe(search);
  await expectAccessible(page);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "CSV").click()]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(
    ",Bet,Dice,cash,-10.00,490.00",
  );
  expect(errors).toEqual([]);
});

test("a web view offers the browser in place of social login", async () => {
  const { page } = await openPhone(site, {
    userAgent: "Mozilla/5.0 (Linux; Android 13; wv) Chrome/120 FB_IAB/Orca-Android",
  });
  await visit(page, "/m/login");
  await page
    .getByText(/Open in your browser/i)
    .first()
    .waitFor();
  expect(await page.getByRole("button", { name: "Google" }).count()).toBe(0);
  expect(await page.getByRole("link", { name: "Speed test" }).getAttribute("href")).toBe(
    "/speed.html",
  );
});

test("when no SMS arrives, a code from Firebase logs in", async () => {
  const { username } = await site.newPlayer({ mobileNum: "09172220003" });
  const { page, context } = await openPhone(site);
  await visit(page, "/m/login");
  await button(page, "SMS code").click();
  await fill(page, { mobileNum: "09172220003" });
  await button(page, "Send code").click();
  await page.getByText("Sent to +639172220003").waitFor();
  await context.clock.setFixedTime(Date.now() + 61_000);
  await button(page, "Send it through Firebase").click();
  await button(page, "60 s").waitFor();
  await useSandboxCode(page);
  await submit(page);
  await expect.poll(() => pathOf(page), { timeout: 10_000 }).toBe("/m/home");
  const attempts = site.db
    .selectFrom("loginAttempts")
    .select("method")
    .where("memberId", "=", await site.memberIdOf({ username }));
  expect(await attempts.orderBy("id").execute()).toEqual([
    { method: "registration" },
    { method: "firebase" },
  ]);
});

test("the register page shows the operator's banner", async () => {
  const banner = {
    type: "B",
    groupName: "m_reg",
    title: "Welcome",
    imageUrl: "/art/banners/dice.webp",
  };
  await publishContent(site.platform, [{ ...banner, startsAt: site.clock.now() }]);
  const { page } = await openPhone(site);
  await visit(page, "/m/register");
  const picture = page.getByRole("img", { name: "Welcome" }).locator("img");
  expect(await picture.getAttribute("src")).toBe("/art/banners/dice.webp");
});
