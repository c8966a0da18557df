import { type TOTP, URI } from "otpauth";
import { expect, test } from "vitest";
import { addStaffWithTotp } from "#modules/people/staff";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { createClient, PASSWORD } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { siteForSuite } from "#test/site";
import { openDesk, signInStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { givePaymentPassword, PAYMENT_PASSWORD } from "../cashier/support.ts";
import { doChecklist, fileOf, move } from "./support.ts";

const site = await siteForSuite({
  env: {
    MODE: "live",
    DATABASE_URL: await newPostgresDatabase({ empty: true }),
    PUBLIC_URL: "https://play.example",
    SECRET_KEYS: "k".repeat(32),
    RATE_LIMITS: "on",
    LOG_LEVEL: "silent",
  },
});

async function hire(username: string) {
  const author = { username: "test", address: "local", now: new Date() };
  const account = { username, role: "owner", password: PASSWORD };
  const { uri } = await addStaffWithTotp(site.platform, author, account);
  return signInStaff(site, { ...account, totp: (URI.parse(uri) as TOTP).generate() });
}

const verified = (name: string, id: string) => {
  return { "Legal name": name, "Identity verified": "yes", "ID number": id };
};
const players = fileOf([
  { Username: "88king", "Rebate rate": "0.5%" },
  {
    Username: "juan.cruz",
    "Password hash": "$2y$07$BCryptRequires22Chrcte/VlQH0piJtjXl.0t1XkA8pw9dMXTpOq",
    Balance: "1,250.50",
    GCash: "09171230001",
    Upline: "88king",
    ...verified("Juan Cruz", "P100"),
  },
  { Username: "jun", Balance: "80", "Excluded until": "2099-12-31", ...verified("Jun Go", "P200") },
]);

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

async function giveReason(desk, label: string) {
  await desk.getByRole("dialog").getByLabel("Reason").fill("For a test");
  await press(desk, label);
  await desk.getByRole("dialog").waitFor({ state: "detached" });
}

async function logIn(page, username: string, password = PASSWORD) {
  await visit(page, "/m/login");
  await page.locator("input[name=username]").fill(username);
  await page.locator("input[name=password]").fill(password);
  await page.locator("button[type=submit]").click();
}

async function clientOf(page) {
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  const { token } = JSON.parse(await page.evaluate(() => localStorage.MC_SESSION_INFO));
  return createClient(site.url, token);
}

test("an operator imports, tries and opens a site, where a player goes on in Filipino", async () => {
  const [owner, second] = [await hire("first"), await hire("second")];
  const { page: desk } = await openDesk(site, owner);
  const { page, errors } = await openPhone(site, { language: "fil", reducedMotion: "reduce" });

  await visit(desk, "/admin/imports");
  await press(desk, "Check a file");
  const file = { name: "players.csv", mimeType: "text/csv", buffer: Buffer.from(players) };
  await desk.locator("input[type=file]").setInputFiles(file);
  await desk.getByText("Players: 3, with balances of ₱1,330.50.").waitFor();
  await press(desk, "Send for approval");
  await desk.getByText("Waits for a second person", { exact: true }).waitFor();
  const [{ id }] = (await owner.value("GET /admin/api/imports")).list;
  await move(second, id, "approve");
  await desk.getByText("Equal the file's").waitFor();
  await expectAccessible(desk);

  expect((await site.visitor.call("PUT /wps/member/register", {})).errorCode).toBe("site_not_open");
  await visit(page, "/m/home");
  await expectText(page.locator("main")).toContain("Hindi pa kami bukas");
  await logIn(page, "juan.cruz", "rasmuslerdorf");
  await expectText(page.locator("form")).toContain("Hindi pa bukas ang site");

  await owner.value("PUT /admin/api/launch/test-accounts", { usernames: ["88King"], version: 0 });
  const { page: tester } = await openPhone(site, { reducedMotion: "reduce" });
  await logIn(tester, "88king");
  const agent = await clientOf(tester);
  await tester.getByRole("navigation").first().waitFor();
  expect((await agent.call("GET /wps/relay/games")).success).toBe(true);
  const [cookie] = (await owner.call("POST /admin/api/launch/pass")).headers.getSetCookie();
  const withPass = await fetch(`${site.url}/m/home`, { headers: { cookie: cookie.split(";")[0] } });
  expect(await withPass.text()).toContain("gameId");
  expect(await (await fetch(`${site.url}/m/home`)).text()).not.toContain("gameId");

  const early = await owner.call("POST /admin/api/launch", { skipped: ["terms"], reason: "Early" });
  expect(early.message).toContain("Still to do: Terms, Privacy notice, Licence, Regions");
  await doChecklist(site, owner);
  const { stdout } = await runCommand(["doctor"], site.environment);
  expect(stdout.match(/^ok +Launch/gm)).toHaveLength(10);
  expect(stdout).toMatch(/^warning +Launch, beacon: No relay/m);
  await visit(desk, "/admin/launch");
  await desk.getByText("10 of 11 items are done.").waitFor();
  await press(desk, "Open the site");
  await desk.getByLabel("Open without: Beacon").check();
  await giveReason(desk, "Open to everyone");
  expect((await move(owner, id, "undo")).errorCode).toBe("import_after_opening");

  await logIn(page, "juan.cruz", "rasmuslerdorf");
  await press(page, "Tinatanggap ko");
  await expectText(page.locator("body")).toContain("₱1,250.50");
  await visit(page, "/m/play/dice");
  await page.locator("main").getByRole("textbox").first().fill("100");
  await page.getByRole("button", { name: /^Roll/ }).click();
  const team = () => agent.value("GET /wps/agent/team/overview");
  await expect.poll(async () => (await team()).total.rebate).toBe("0.50");

  await givePaymentPassword(site, { username: "juan.cruz" });
  await visit(page, "/m/withdraw");
  await page.getByRole("textbox", { name: "Halaga" }).fill("1000");
  await page.getByLabel("Payment password").fill(PAYMENT_PASSWORD);
  await page.getByRole("button", { name: /₱1,000\.00$/ }).click();
  await page.getByRole("heading", { name: "Na-request ang withdrawal" }).waitFor();

  await tester.evaluate(() => localStorage.clear());
  await logIn(tester, "jun");
  const excluded = await clientOf(tester);
  await press(tester, "I accept");
  await tester.getByRole("button", { name: "I accept" }).waitFor({ state: "detached" });
  const bet = { gameId: "dice", stake: "1", bet: { over: 50 } };
  expect((await excluded.call("POST /wps/game/play", bet)).message).toContain("1 Jan 2100");
  expect(await site.ledgerProblems()).toEqual([]);
  expect(errors.filter((error) => !error.includes("status of 423"))).toEqual([]);
});
