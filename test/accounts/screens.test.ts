import { expect, test } from "vitest";
import { tellMember } from "#modules/people/members";
import {
  expectAccessible,
  openPhone,
  PLAIN_HTTP_HOST,
  pathOf,
  settled,
  visit,
} from "#test/browser";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { follow } from "../site/route-table.ts";
import { changeSettings, newestCode } from "./support.ts";

const site = await siteForSuite({ env: { RATE_LIMITS: "on" } });
const field = (page, name: string) => page.locator(`input[name=${name}]`);
const button = (page, name: string | RegExp) =>
  page.locator("main, dialog").getByRole("button", { name, exact: true });
const submit = (page) => page.locator("button[type=submit]").last().click();
const arrivesAt = (page, path: string) => expect.poll(() => pathOf(page)).toBe(path);

async function fill(page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

test("mobile sign-up on plain HTTP resumes in a new tab, on a phone whose clock is fast", async () => {
  const {
    page: first,
    context,
    errors,
  } = await openPhone({ url: site.url.replace("127.0.0.1", PLAIN_HTTP_HOST) });
  const phoneTime = Date.now() + 600_000;
  await context.clock.setFixedTime(phoneTime);
  await visit(first, "/m/register.html?affiliateCode=WRONG");
  await button(first, "Mobile number").click();
  await fill(first, { mobileNum: "0917 555 0001", birthday: "1990-05-17" });
  await button(first, "Send code").click();
  await button(first, "60 s").waitFor();
  await first.close();

  await context.clock.setFixedTime(phoneTime + 20_000);
  const page = await context.newPage();
  await visit(page, "/m/register");
  await button(page, "40 s").waitFor();
  await button(page, "Open the sandbox inbox").click();
  await button(page, /Use code/).click();
  await fill(page, { password: PASSWORD, confirmPassword: PASSWORD });
  await fill(page, { password: `${PASSWORD}!` });
  await page.getByText("The two passwords do not match.").waitFor();
  await fill(page, { password: PASSWORD });
  await field(page, "ageConfirmed").check();
  await submit(page);
  await page.getByText("Invalid invitation code.").waitFor();
  expect(await page.evaluate(() => document.activeElement.name)).toBe("affiliateCode");
  await fill(page, { affiliateCode: "" });
  await submit(page);
  await arrivesAt(page, "/m/home");
  expect(errors).toEqual([]);
});

test("the captcha appears after three failures, and a remembered login needs no password and outlasts the session", async () => {
  const { username } = await site.newPlayer();
  for (let tries = 0; tries < 3; tries++)
    await site.visitor.call("POST /wps/session/login", { username, password: "wrong" });
  const { page } = await openPhone(site);
  await visit(page, "/m/login");
  await fill(page, { username, password: PASSWORD });
  await page.getByLabel("Remember password").check();
  await submit(page);
  await button(page, "Show it as text").click();
  const [, first, sign, second] = (await page.getByText(/^What is/).textContent()).match(
    /(\d+) (.) (\d+)/,
  );
  await fill(page, { captcha: String(Number(first) + (sign === "+" ? 1 : -1) * second) });
  await submit(page);
  await arrivesAt(page, "/m/home");
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain(
    PASSWORD,
  );

  await page.evaluate(() => {
    localStorage.removeItem("MC_SESSION_INFO");
    localStorage.setItem("autoLogin", "0");
  });
  await visit(page, "/m/login?next=/m/trial");
  await submit(page);
  await arrivesAt(page, "/m/trial");
  await settled(page);

  site.clock.advance(31 * 60_000);
  await visit(page, "/m/voucherCenter");
  await page.getByLabel("Amount", { exact: true }).waitFor();
  expect(await page.getByTestId("toast").textContent()).toBe("");

  await follow(page, "/m/securityCenter/devices");
  await button(page, "Sign out everywhere").click();
  await button(page, "Sign out").click();
  await arrivesAt(page, "/m/home");
  await follow(page, "/m/login");
  expect(await field(page, "username").inputValue()).toBe("");
});

test("a forced change holds the member, leaves help open, and ends where they were going", async () => {
  const { username } = await site.newPlayer();
  await site.db
    .updateTable("members")
    .set({ mustChangePassword: true })
    .where("username", "=", username)
    .execute();
  const { page } = await openPhone(site);
  await visit(page, "/m/home");
  await button(page, /^Mines/).click();
  await fill(page, { username, password: PASSWORD });
  await submit(page);
  await arrivesAt(page, "/m/changePsw");
  for (const [link, title] of [
    ["Customer service", "Customer service"],
    ["Take a break or self-exclude", "Safer play"],
  ]) {
    await page.getByRole("link", { name: link }).click();
    await settled(page);
    expect(await page.locator("h1").textContent()).toBe(title);
    await page.goBack();
  }
  const going = page.url();
  await visit(page, "/m/voucherCenter");
  await arrivesAt(page, "/m/changePsw");

  await visit(page, going);
  await fill(page, { newPassword: "a better one 99", confirmNewPassword: "a better one 99" });
  expect(await field(page, "oldPassword").count()).toBe(0);
  await submit(page);
  await arrivesAt(page, "/m/play/mines");
});

test("a forgotten password is replaced with an SMS code", async () => {
  await site.newPlayer({ mobileNum: "09175550002" });
  const { page } = await openPhone(site);
  await visit(page, "/m/forget");
  await fill(page, {
    mobileNum: "09175550002",
    newPassword: "a better one 99",
    confirmNewPassword: "a better one 99",
  });
  await button(page, "Send code").click();
  await page.getByText("Sent to +639175550002").waitFor();
  await fill(page, { verificationCode: await newestCode(site, "+639175550002") });
  await submit(page);
  await arrivesAt(page, "/m/login");
});

test("a new social account confirms its age, from a free trial", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/trail");
  await button(page, "Start free trial").click();
  await arrivesAt(page, "/m/home");
  await visit(page, "/m/login");
  await button(page, "Google").click();
  await button(page, "Continue").click();
  await fill(page, { birthday: "1990-05-17" });
  await field(page, "ageConfirmed").check();
  await submit(page);
  await arrivesAt(page, "/m/home");
  expect(await page.evaluate(() => JSON.parse(localStorage.MC_SESSION_INFO).type)).toBe(0);
});

test("an expired session opens the login modal, and the deposit then goes on", async () => {
  const player = await site.newPlayer();
  const { page } = await openPhone(site, { player });
  await visit(page, "/m/voucherCenter");
  await page.getByLabel("Amount", { exact: true }).fill("500");
  let loggedOut: Promise<unknown> | undefined;
  await page.route("**/wps/relay/deposits", async (route) => {
    if (route.request().method() === "POST") {
      loggedOut ??= player.value("DELETE /wps/session/logout");
      await loggedOut;
    }
    await route.continue();
  });
  await submit(page);
  await fill(page, { username: player.username, password: PASSWORD });
  await page.locator("dialog button[type=submit]").click();
  await expect.poll(() => pathOf(page)).toContain("/sandbox/pay/");
});

test("the screens are accessible at 320 px, and show only what the flags allow", async () => {
  const { page } = await openPhone(site, { width: 320 });
  for (const path of ["/m/register", "/m/forget", "/m/trial", "/sandbox/inbox", "/m/login"]) {
    await visit(page, path);
    await expectAccessible(page);
  }
  const optional = /^(SMS code|Google|Facebook|Try for free|Mobile number)$/;
  expect(await button(page, optional).allTextContents()).toEqual([
    "SMS code",
    "Google",
    "Facebook",
    "Try for free",
  ]);

  const flags = [
    "MOBILELOGIN3",
    "GOOGLELOGIN3",
    "FACEBOOKLOGIN3",
    "FREEPLAY3",
    "MOBILENUMREG3",
    "REGMOBVERF3",
  ];
  await changeSettings(site, Object.fromEntries(flags.map((flag) => [flag, false])));
  for (const path of ["/m/login", "/m/register"]) {
    await visit(page, path);
    await expect.poll(() => button(page, optional).count()).toBe(0);
  }
  await fill(page, { mobileNum: "09175550003" });
  expect(await field(page, "verificationCode").count()).toBe(0);
});

test("a session that ends under a half-filled form keeps what was typed", async () => {
  const player = await site.newPlayer();
  const memberId = await site.memberIdOf(player);
  const { page } = await openPhone(site, { player });
  const isListening = page.waitForResponse(/\/wps\/live\?/);
  await visit(page, "/m/voucherCenter");
  await isListening;
  await page.getByLabel("Amount", { exact: true }).fill("500");

  await player.value("DELETE /wps/session/logout");
  await tellMember(site.platform, site.db, memberId, "wallet");
  await fill(page, { username: player.username, password: PASSWORD });
  await page.locator("dialog button[type=submit]").click();

  await field(page, "username").waitFor({ state: "hidden" });
  expect(await page.getByLabel("Amount", { exact: true }).inputValue()).toBe("500");
});
