import { expect, test } from "vitest";
import { openPhone, settled, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";

const site = await siteForSuite({ demo: "logins" });
const CODE_NAME =
  /\b[a-z]{2,}[A-Z]|[a-z]_[a-z]|\b[a-z]+\.(\d|[A-Za-z]+ (must|is|has))|\d bytes|“\s*”/;
const TEXT_INPUT = "input:not([type]), input[type=text], textarea";
const OPENS_A_FORM = /^(New|Add|Issue|Edit|Offer|Change|Set|Adjust|Send|Lower|Exclude|Rotate)\b/;

/** Spoils each field in turn, sends the form, and gives what it then says. Nothing is saved. */
async function provoke(page, form) {
  const said = new Set<string>();
  const inputs = form.locator(TEXT_INPUT).and(page.locator(":visible:enabled:not([readonly])"));
  for (const input of (await inputs.all()).slice(0, 4)) {
    if (!(await input.isVisible())) break;
    const before = await input.inputValue();
    await input.fill(before === "" ? "!\u0000" : " ");
    await form.evaluate((element) => element.requestSubmit());
    await page.waitForFunction(() => !document.querySelector("[data-loading], [aria-busy=true]"));
    const alerts = page.locator("[role=alert]:visible, .mantine-InputWrapper-error:visible");
    for (const text of await alerts.allInnerTexts()) said.add(text);
    if (await input.isVisible()) await input.fill(before);
  }
  return [...said];
}

async function provokeShownForms(page) {
  const said = [];
  for (const form of (await page.locator("form:visible").all()).reverse())
    if (await form.isVisible()) said.push(...(await provoke(page, form)));
  return said;
}

async function provokeDialogs(page) {
  const said = [];
  const buttons = page
    .getByRole("main")
    .getByRole("button", { name: OPENS_A_FORM, disabled: false });
  for (const name of [...new Set(await buttons.allInnerTexts())].slice(0, 2)) {
    const opener = buttons.filter({ hasText: name }).first();
    if ((await opener.getAttribute("type")) === "submit") continue;
    await opener.click();
    const dialog = page.getByRole("dialog");
    if ((await dialog.locator("form").count()) > 0)
      said.push(...(await provoke(page, dialog.locator("form").first())));
    if ((await dialog.count()) > 0)
      await dialog.locator(".mantine-CloseButton-root").first().click();
  }
  return said;
}

function expectPlainWords(said: string[], least: number) {
  expect(said.filter((text) => CODE_NAME.test(text))).toEqual([]);
  expect(new Set(said).size).toBeGreaterThan(least);
}

test("no form of the back office answers bad input with a code name", {
  timeout: 300_000,
}, async () => {
  const { page } = await openDesk(site, await newStaff(site));
  page.on("dialog", (question) => question.accept());
  const said = [];
  await visit(page, "/admin/dashboard");
  const menu = page.getByRole("navigation").first();
  for (const group of await menu.getByRole("button").all()) {
    await group.click();
    for (const link of (await menu.getByRole("link").all()).slice(1)) {
      await link.click();
      await settled(page);
      said.push(...(await provokeDialogs(page)));
    }
  }
  await visit(page, "/admin/settings");
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await page.locator("form:visible").waitFor();
    said.push(...(await provokeShownForms(page)));
  }
  expectPlainWords(said, 20);
});

test("no form of the player's site answers bad input with a code name", {
  timeout: 180_000,
}, async () => {
  const said = [];
  const { page } = await openPhone(site, { player: await site.newPlayer({ deposit: "500" }) });
  await visit(page, "/m/member/home");
  const paths = new Set(["/m/member/home"]);
  for (const path of paths) {
    await visit(page, path);
    const links = await page
      .locator("main a[href^='/m/']")
      .evaluateAll((all) => all.map((link) => link.pathname));
    if (/member|security/i.test(path)) for (const link of links) paths.add(link);
    said.push(...(await provokeShownForms(page)));
  }
  expectPlainWords(said, 3);
});
