import { expect, onTestFinished, test } from "vitest";
import {
  expectAccessible,
  expectText,
  openPhone,
  PLAIN_HTTP_HOST,
  pathOf,
  visit,
} from "#test/browser";
import { PASSWORD } from "#test/client";
import { newDataFolder, newPostgresDatabase } from "#test/databases";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { freePort } from "../../scripts/postgres.ts";

const arrivesAt = (page, path: string | RegExp) => expect.poll(() => pathOf(page)).toMatch(path);

async function register(page) {
  await page.getByRole("link", { name: "Register" }).click();
  const values = {
    username: "Juan88 ",
    password: PASSWORD,
    confirmPassword: PASSWORD,
    birthday: "1990-05-17",
  };
  for (const [name, value] of Object.entries(values))
    await page.locator(`input[name=${name}]`).fill(value);
  await page.locator("input[name=ageConfirmed]").check();
  await expectAccessible(page);
  const request = page.waitForRequest("**/wps/member/register");
  await page.locator("button[type=submit]").click();
  await arrivesAt(page, "/m/home");
  return request;
}

async function deposit(page) {
  await page.getByRole("banner").getByRole("link", { name: "Deposit" }).click();
  await page.getByRole("textbox", { name: "Amount" }).fill("₱1,000");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Deposit ₱1,000.00" }).click();
  await arrivesAt(page, /^\/sandbox\/pay\//);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Pay ₱1,000.00" }).click();
  await page.getByRole("heading", { name: "Deposit received" }).waitFor();
  await expectText(page.getByTestId("balance").first()).toBe("₱1,000.00");
  await page.getByRole("button", { name: "Copy the reference" }).click();
  await expectText(page.getByTestId("toast")).toBe("Copied");
  await page.getByRole("link", { name: "Go to the games" }).click();
}

async function play(page, gameName: string) {
  await page.getByRole("button", { name: new RegExp(`^${gameName}`) }).click();
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  const reply = page.waitForResponse("**/wps/game/play");
  await page.getByRole("button", { name: /^(Spin|Roll)$/ }).click();
  const { value: round } = await (await reply).json();
  const shown = async () => (await page.getByTestId("balance").textContent()).replace(/[₱,]/g, "");
  // A slot's free spins can take a while to play out.
  await expect.poll(shown, { timeout: 60_000 }).toBe(round.sumBalance.replace(/(\.\d\d)\d*/, "$1"));
  await expectAccessible(page);
  await page.getByRole("banner").getByRole("button", { name: "Back" }).click();
  return round;
}

async function expectHistory(page, dice) {
  const rows = page.getByRole("main").getByRole("listitem");
  await expect
    .poll(() => rows.allTextContents())
    .toEqual([
      expect.stringMatching(/^Dice.*Stake ₱10.00/),
      expect.stringMatching(/^Ember Dragon.*Stake ₱10.00/),
    ]);
  await rows.first().click();
  await expectText(page.getByRole("dialog")).toContain(`Result${dice.outcome.toFixed(2)}`);
  await expectAccessible(page);
}

const embedded = async () => ["--data-dir", await newDataFolder()];
const postgres = async () => ["--database-url", await newPostgresDatabase()];

test.each([
  { origin: "a secure origin", host: "127.0.0.1", isSecure: true, newPlace: embedded },
  { origin: "plain HTTP", host: PLAIN_HTTP_HOST, isSecure: false, newPlace: postgres },
])(
  "on $origin, a newcomer registers, deposits and plays, and it is all there after a restart",
  { timeout: 240_000 },
  async ({ host, isSecure, newPlace }) => {
    const place = await newPlace();
    const port = String(await freePort());
    let server = await startServer([...place, "--port", port]);
    onTestFinished(() => server.stop());
    const { page, errors } = await openPhone({ url: `http://${host}:${port}` });

    await visit(page, "/");
    const features = await page.evaluate(() =>
      [crypto.subtle, crypto.randomUUID, navigator.clipboard].map(Boolean),
    );
    expect(features).toEqual([isSecure, isSecure, isSecure]);
    await page.getByRole("heading", { name: "Hot games" }).waitFor();
    await expectAccessible(page);

    const registration = await register(page);
    expect(registration.postData().includes(PASSWORD)).toBe(!isSecure);
    await deposit(page);
    await play(page, "Ember Dragon");
    const dice = await play(page, "Dice");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Bet history" }).click();
    await expectHistory(page, dice);
    expect(errors).toEqual([]);

    await page.goto("about:blank");
    await server.stop();
    expect((await runCommand(["ledger", "verify", ...place])).status).toBe(0);
    server = await startServer([...place, "--port", port]);
    await visit(page, "/m/records/bets");
    await expectHistory(page, dice);
    expect(errors).toEqual([]);
  },
);
