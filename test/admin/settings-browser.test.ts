import sharp from "sharp";
import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { sections } from "../../src/server/modules/desks/settings-desk/registry.ts";

const site = await siteForSuite({ demo: "logins" });
const staff = await newStaff(site);

async function deskAt(path: string, who = staff) {
  const desk = await openDesk(site, who);
  await visit(desk.page, path);
  return desk;
}

async function phoneAt(path: string, player?) {
  const { page } = await openPhone(site, { player });
  await visit(page, path);
  return page;
}

async function save(page, name = "Save") {
  await page.getByRole("button", { name, exact: true }).click();
  await page
    .getByText(/^(Saved|Sent|Imported)\.$/)
    .last()
    .waitFor();
}

function upload(page, name: string, buffer: Buffer) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
}

test("a re-brand shows in the preview, warns of poor contrast, and reaches an open phone", async () => {
  const phone = await phoneAt("/m/home", await site.newPlayer());
  const { page, errors } = await deskAt("/admin/settings");
  await page.getByLabel("Site name").fill("Bahandi");
  await page.getByLabel("Accent and buttons").fill("#222222");
  await page.getByText("The accent on the background: 1.2 to 1").waitFor();
  await page.getByLabel("Accent and buttons").fill("4de0c0");
  await page.getByRole("tab", { name: "Terms" }).click();
  await page.getByRole("tab", { name: "Brand" }).click();
  await expectText(page.getByLabel("Phone preview")).toContain("Bahandi");
  await save(page);

  await expectText(phone.getByRole("banner")).toContain("Bahandi");
  const accent = () => getComputedStyle(document.body).getPropertyValue("--accent");
  await expect.poll(() => phone.evaluate(accent)).toBe("#4de0c0");
  expect(errors).toEqual([]);
});

test("switching off the free trial takes it from the login page", async () => {
  const phone = await phoneAt("/m/login");
  const trial = phone.getByRole("main").getByRole("button", { name: "Try for free" });
  expect(await trial.count()).toBe(1);
  const { page } = await deskAt("/admin/settings?section=flags");
  await page.getByRole("switch", { name: "Free trial" }).uncheck();
  await save(page);
  await visit(phone, "/m/login");
  expect(await trial.count()).toBe(0);
});

test("the top bar says so for as long as the site is closed", async () => {
  const { page } = await deskAt("/admin/settings?section=maintenance");
  const closed = page.getByRole("switch", { name: "Close the site for maintenance" });
  const warning = page.getByRole("banner").getByText("Closed for maintenance");
  await closed.check();
  await page.getByRole("button", { name: "Save" }).click();
  await warning.waitFor();
  await closed.uncheck();
  await page.getByRole("button", { name: "Save" }).click();
  await warning.waitFor({ state: "detached" });
});

test("the second of two editors is told, and keeps what was typed", async () => {
  const { page } = await deskAt("/admin/settings?section=terms");
  await page.getByRole("textbox", { name: "Text" }).fill("Second editor's terms");
  await page.getByLabel("Version").fill("3");
  const theirs = { value: { version: "2", text: "First editor's terms" }, version: 0 };
  await (await newStaff(site)).value("PUT /admin/api/settings/terms", theirs);
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Someone else changed this").waitFor();
  await save(page, "Save mine over theirs");
  const phone = await phoneAt("/m/agreement");
  await expectText(phone.getByRole("main")).toContain("Second editor's terms");
});

test("a published banner leads the home page, and its schedule is the site's time", async () => {
  const { page, errors } = await deskAt("/admin/content");
  await page.getByRole("button", { name: "New banner" }).click();
  await page.getByLabel("Title").fill("<img src=x> Fiesta");
  await upload(page, "fake.png", Buffer.from("not a picture"));
  await page.getByText("This file is not a PNG, JPEG or WebP").waitFor();
  const picture = sharp({ create: { width: 90, height: 40, channels: 3, background: "teal" } });
  await upload(page, "banner.png", await picture.png().toBuffer());
  await page.getByRole("img", { name: "Picture" }).waitFor();
  await page.getByLabel(/^Ends/).fill("2099-01-01T08:00");
  await expectAccessible(page);
  await save(page, "Publish");

  const { list } = await staff.value("GET /admin/api/content?placement=m_home");
  expect(list[0].endsAt).toBe("2099-01-01T00:00:00.000Z");
  const first = (await phoneAt("/m/home")).getByLabel("Featured").locator("img").first();
  expect(await first.getAttribute("alt")).toBe("<img src=x> Fiesta");
  await expect.poll(() => first.evaluate((image) => image.naturalWidth)).toBe(750);
  expect(errors.filter((error) => !error.includes("415"))).toEqual([]);
});

test("a message to a pasted list arrives in an open inbox", async () => {
  const player = await site.newPlayer();
  const phone = await phoneAt("/m/webEmail", player);
  const { page } = await deskAt("/admin/messages");
  await page.getByRole("button", { name: "New message" }).click();
  await page.getByRole("textbox", { name: "Usernames" }).fill(player.username);
  await page.getByText("It reaches 0 members.").waitFor();
  await page.getByLabel("This is marketing").uncheck();
  await page.getByText("It reaches 1 member.").waitFor();
  await page.getByLabel("Title").fill("Your prize");
  await page.getByRole("textbox", { name: "Text" }).fill("Well **done**");
  await expectAccessible(page);
  await save(page, "Send now");
  await expectText(phone.getByRole("main")).toContain("Your prize");
});

test("an import shows its changes first, and then they reach the lobby", async () => {
  const { page } = await deskAt("/admin/games");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await upload(page, "games.csv", Buffer.from("Game ID;Name\nember-dragon;Apoy Dragon"));
  await page.getByText("Name: Ember Dragon → Apoy Dragon").waitFor();
  await save(page, "Import these changes");
  await expectText((await phoneAt("/m/home")).getByRole("main")).toContain("Apoy Dragon");
});

test("reworded English reaches players", async () => {
  const { page } = await deskAt("/admin/languages?search=hot+games");
  await page.getByRole("textbox", { name: "Hot games", exact: true }).fill("Crowd favourites");
  await expectAccessible(page);
  await save(page, "Save 1 edited");
  await expectText((await phoneAt("/m/home")).getByRole("main")).toContain("Crowd favourites");
});

test("a bad domain is quoted back, and the corrected list is saved", async () => {
  const { page } = await deskAt("/admin/settings?section=domains");
  await page.getByLabel("Main domain").fill("not a domain");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("” must be a domain like play.example.com.").waitFor();
  await page.getByLabel("Main domain").fill("");
  await page.getByRole("combobox", { name: "All domains" }).fill("Play.Example.com/");
  await save(page);
  const { value } = await staff.value("GET /admin/api/settings/domains");
  expect(value).toMatchObject({ mainDomain: null, domains: ["https://play.example.com"] });
});

test("an amount with centavos is saved as typed, and one that cannot be read is kept and explained", async () => {
  const { page } = await deskAt("/admin/settings");
  await page.getByRole("tab", { name: "Referrals" }).click();
  const reward = page.getByLabel("Reward", { exact: true });
  await reward.fill("1,50");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByText("Write it like 1,000 or 0.25.").waitFor();
  expect(await reward.inputValue()).toBe("1,50");

  await reward.clear();
  await reward.pressSequentially("150.00");
  await save(page);
  await page.reload();
  expect(await reward.inputValue()).toBe("150");
});

test("every section has a form with no serious accessibility finding", async () => {
  const { page, errors } = await deskAt("/admin/settings");
  const tabs = await page.getByRole("tab").all();
  expect(tabs).toHaveLength(sections.length);
  await expectAccessible(page);
  for (const tab of tabs) {
    await tab.click();
    await page.getByRole("heading", { name: await tab.textContent(), exact: true }).waitFor();
    await expectAccessible(page, "[role=tabpanel]");
  }
  expect(errors).toEqual([]);
}, 300_000);
