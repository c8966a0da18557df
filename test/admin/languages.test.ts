import { readFileSync } from "node:fs";
import { sql } from "kysely";
import type { Route } from "playwright-core";
import { describe, expect, test } from "vitest";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { fill } from "#maths/phrases";
import { sendInboxMessage } from "#modules/people/inbox";
import { openPhone } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { NOTES, WITHDRAWAL_OUTCOMES } from "../../src/server/modules/business/cashier/phrases.ts";

const site = await siteForSuite();
const staff = await newStaff(site);
const player = await site.newPlayer();
const filipino = { language: "fil" };
const id = "refusal.stake_below_minimum";

const stringsOf = (code: string) => site.visitor.call(`GET /wps/system/strings?language=${code}`);
const offered = async () =>
  (await site.visitor.value("GET /wps/system/languages")).list.map(({ code }) => code);
const exportPo = async (code: string) =>
  (await staff.fetch(`GET /admin/api/languages/${code}/strings.po`)).text();
const importPo = async (code: string, file: string | Uint8Array) =>
  (await staff.fetch(`POST /admin/api/languages/${code}/import`, file)).json();
const entry = (text: string) =>
  `msgctxt "${id}"\nmsgid "The minimum stake in this game is {limit}."\nmsgstr "${text}"\n`;

describe("a language", () => {
  const translate = (text: string, version = 1) =>
    staff.call("PATCH /admin/api/languages/ceb", {
      name: "Bisaya",
      strings: { [id]: text },
      version,
    });

  test("is added, translated with the source's placeholders, published and removed", async () => {
    await staff.value("POST /admin/api/languages", { code: "ceb", name: "Bisaya" });
    expect((await translate("Kulang ang taya.")).errorCode).toBe("placeholders_differ");
    expect((await translate("Kulang: {limit} {extra}")).errorCode).toBe("placeholders_differ");
    expect((await translate("Kulang: {limit")).errorCode).toBe("string_invalid");
    expect((await translate("Kulang: {limit}")).success).toBe(true);
    expect((await translate("Iba: {limit}")).errorCode).toBe("record_changed");
    expect(await offered()).toEqual(["en", "fil"]);
    expect((await stringsOf("ceb")).errorCode).toBe("language_not_installed");

    await staff.value("PUT /admin/api/languages/ceb/standing", {
      published: true,
      reviewed: false,
    });
    expect(await offered()).toEqual(["ceb", "en", "fil"]);
    expect((await stringsOf("ceb")).value.messages).toEqual({ [id]: ["Kulang: ", ["limit"]] });
    await staff.value("DELETE /admin/api/languages/ceb");
    expect((await stringsOf("ceb")).errorCode).toBe("language_not_installed");
  });

  test("cannot be removed or made a draft if it is English", async () => {
    const draft = { published: false, reviewed: false };
    expect((await staff.call("DELETE /admin/api/languages/en")).errorCode).toBe("english_required");
    expect((await staff.call("PUT /admin/api/languages/en/standing", draft)).status).toBe(422);
  });

  test("is downloaded once, and again when it has changed", async () => {
    const headers = { "if-none-match": (await stringsOf("fil")).headers.get("etag") };
    const ask = () => fetch(`${site.url}/wps/system/strings?language=fil`, { headers });
    expect((await ask()).status).toBe(304);
    await importPo("fil", entry("Kulang: {limit}"));
    expect((await ask()).status).toBe(200);
  });
});

describe("a PO file", () => {
  test("comes back unchanged, and only an edit is stored over the release's Filipino", async () => {
    const file = await exportPo("fil");
    expect(file).toContain('msgid "Forgot password?"\nmsgstr "Nakalimutan ang password?"');
    expect((await importPo("fil", file)).value).toMatchObject({ changed: 0, unknown: 0 });

    const edited = file.replace("Kulang: {limit}", "Señor, {limit} pataas.");
    const fromWindows = Buffer.from(`\ufeff${edited.replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await importPo("fil", fromWindows)).value.changed).toBe(1);
    const stored = site.db.selectFrom("languages").select("strings").where("code", "=", "fil");
    expect(await stored.execute()).toEqual([{ strings: { [id]: "Señor, {limit} pataas." } }]);
  });

  test("has its fuzzy and unknown entries counted and left out", async () => {
    const file = `#, fuzzy\n${entry("Baka {limit}")}\nmsgid "Gone"\nmsgstr "Wala"\n`;
    const counts = { changed: 0, unchanged: 0, unfinished: 1, unknown: 1 };
    expect((await importPo("fil", file)).value).toEqual(counts);
  });

  test.each([
    ["placeholders_differ", `msgid "Back"\nmsgstr "Atras"\n\n${entry("Kulang.")}`],
    ["string_too_long", entry("{limit}".padEnd(2_001, "a"))],
    ["po_unreadable", `${entry("{limit}")}\n${entry("{limit}!")}`],
    ["po_unreadable", "english,filipino\nBack,Atras\n"],
    ["po_not_text", Buffer.from(entry("Señor {limit}"), "latin1")],
    ["po_other_language", `msgid ""\nmsgstr "Language: zh_CN\\n"\n\n${entry("{limit}")}`],
    ["po_without_strings", 'msgid "Gone"\nmsgstr "Wala"\n'],
  ])("is refused whole with %s", async (errorCode, file) => {
    const before = await exportPo("fil");
    expect((await importPo("fil", file)).errorCode).toBe(errorCode);
    expect(await exportPo("fil")).toBe(before);
  });
});

describe("a player who reads Filipino", () => {
  const read = (path: string) => player.value(`GET ${path}`, undefined, filipino);

  test("gets codes, refusals' words, default labels and downloads in it", async () => {
    await player.value("POST /wps/verification/email", { email: "ana@example.com" }, filipino);
    expect((await read("/sandbox/email")).messages[0].text).toMatch(
      /^\d{6} ang verification code mo/,
    );

    const refused = await player.call("GET /wps/relay/inbox?limit=500", undefined, filipino);
    expect(refused.message).toBe("limit must be at most 100.");
    expect(refused.values.problem).toBe("hanggang 100 lang");

    const { info } = await read("/wps/system/status");
    expect(info.paths[0].title).toBe("Evenhand: online casino sa Pilipinas");
    const headers = { ...filipino, authorization: `Bearer ${player.session.token}` };
    const download = await fetch(`${site.url}/wps/member/records/profit.csv`, { headers });
    expect(await download.text()).toContain("Araw,Laro,Mga round,Mga taya");
  });

  test("reads the site's messages in it, and staff's words as they were typed", async () => {
    const member = site.db
      .selectFrom("members")
      .select("id")
      .where("username", "=", player.username);
    await sendInboxMessage(site.platform, site.db, (await member.executeTakeFirst()).id, {
      title: fill(WITHDRAWAL_OUTCOMES.paid, { amount: "₱1,000.50" }),
      body: fill(NOTES.withdrawal, { destination: "GCash 1234", reference: "W7" }),
      note: "Sent by hand.",
    });
    expect((await read("/wps/relay/inbox")).list[0]).toMatchObject({
      title: "Nabayaran na ang withdrawal mong ₱1,000.50",
      html: "<p>Sent by hand.</p>\n<p>Papunta sa GCash 1234. Reference: W7</p>\n",
    });
    const unknown = await player.value("GET /wps/relay/inbox", undefined, { language: "xx" });
    expect(unknown.list[0].title).toBe("Your withdrawal of ₱1,000.50 was paid");
  });

  test("sees a notice's own Filipino, with the original where that is empty", async () => {
    const notice = { placement: "player-notice", title: "Holiday", body: "We are open." };
    const translations = { fil: { title: "Pista" } };
    const added = await staff.value("POST /admin/api/content", { ...notice, translations });
    await staff.value(`PUT /admin/api/content/${added.id}`, { ...notice, version: 1 });

    const path = "/wps/relay/announcements?types=PL";
    expect((await read(path)).list).toMatchObject([
      { title: "Pista", html: "<p>We are open.</p>\n" },
    ]);
    expect((await player.value(`GET ${path}`)).list).toMatchObject([{ title: "Holiday" }]);
  });

  test("reads a message to many in its own Filipino, with the original where that is empty", async () => {
    const message = {
      ...{ audience: "list", usernames: player.username, isMarketing: false },
      ...{ messageKey: "in two languages", title: "Holiday", body: "We are open." },
    };
    const send = (body: string) =>
      staff.call("POST /admin/api/broadcasts", { ...message, translations: { fil: { body } } });
    await send("Bukas kami.");

    const [inEnglish] = (await player.value("GET /wps/relay/inbox")).list;
    const [inFilipino] = (await read("/wps/relay/inbox")).list;
    expect(inEnglish).toMatchObject({ title: "Holiday", html: "<p>We are open.</p>\n" });
    expect(inFilipino).toMatchObject({ title: "Holiday", html: "<p>Bukas kami.</p>\n" });
    expect((await send("Bukas kami.")).success).toBe(true);
    expect((await send("Sarado kami.")).errorCode).toBe("broadcast_key_used");
  });

  test("reads the maintenance message in it", async () => {
    const translations = { fil: { message: "Babalik kami." } };
    const value = {
      on: true,
      startsAt: "2099-01-01T00:00:00Z",
      message: "Back soon.",
      translations,
    };
    await staff.value("PUT /admin/api/settings/maintenance", { value, version: 0 });

    const inEnglish = await player.value("GET /wps/system/status");
    expect(inEnglish.maintenanceNotice.message).toBe("Back soon.");
    expect((await read("/wps/system/status")).maintenanceNotice.message).toBe("Babalik kami.");
  });

  test("sees an offer, and the reward from it, under its Filipino title", async () => {
    const { id: promotionId } = await staff.value("PUT /admin/api/promotions", {
      title: "Welcome",
      description: "Doubled.",
      translations: { fil: { title: "Pasalubong", description: "Doble." } },
      imageUrl: null,
      code: "",
      enabled: true,
      startsAt: null,
      endsAt: null,
      terms: USUAL_TERMS,
      version: 0,
    });
    const { list } = await read("/wps/relay/promotions");
    expect(list).toMatchObject([{ title: "Pasalubong", html: "<p>Doble.</p>\n" }]);
    await player.value("POST /wps/relay/promotions/join", { promotionId, version: 1 });
    expect((await read("/wps/relay/rewards?show=current")).list[0].title).toBe("Pasalubong");
  });

  test("never reads the starting terms in place of the operator's own", async () => {
    const terms = async () => (await read("/wps/relay/agreement")).html;
    const save = (value: object, version: number) =>
      staff.call("PUT /admin/api/settings/terms", { value, version });
    expect(await terms()).toContain("<h2>Sino ang puwedeng maglaro</h2>");
    expect(await terms()).not.toContain("We do not sell it");

    await save({ version: "2", text: "## Who may play\n\nAdults." }, 0);
    expect(await terms()).toBe("<h2>Who may play</h2>\n<p>Adults.</p>\n");
    await save({ translations: { fil: { text: "Matatanda." } } }, 1);
    expect(await terms()).toBe("<p>Matatanda.</p>\n");
    const reworded = await save({ translations: { fil: { text: "Lahat." } } }, 2);
    expect(reworded.errorCode).toBe("terms_need_new_version");
  });
});

test.each([
  [
    "ceb",
    [
      ["ceb", true, { a: "own" }],
      ["fil", true, {}],
    ],
  ],
  ["fil", [["fil", true, { a: "own" }]]],
  [
    "tl",
    [
      ["fil", false, {}],
      ["tl", true, { a: "own" }],
    ],
  ],
])("an upgrade adds Filipino and keeps an operator's own %s", async (code, expected) => {
  const tx = await site.db.startTransaction().execute();
  try {
    await sql`create schema earlier; set local search_path = earlier;
      create table contents (); create table promotions (); create table rewards ();
      create table languages (code text primary key, name text, strings jsonb default '{}');
      insert into languages values (${sql.lit(code)}, 'Own', '{"a": "own"}')`.execute(tx);
    await sql.raw(readFileSync("migrations/0430-languages.sql", "utf8")).execute(tx);
    const { rows } = await sql`select code, published, strings from languages order by 1`.execute(
      tx,
    );
    expect(rows.map(Object.values)).toEqual(expected);
  } finally {
    await tx.rollback().execute();
  }
});

test("a page is hidden from a player who reads Filipino until its English is replaced", async () => {
  const { page } = await openPhone(site, { language: "fil" });
  // The page's own timer would show it after three seconds.
  await page.addInitScript(() => {
    const start = window.setTimeout;
    window.setTimeout = (run, wait, ...rest) => (wait === 3_000 ? 0 : start(run, wait, ...rest));
  });
  const asked = new Promise<Route>((resolve) => page.route("**/wps/system/strings?*", resolve));
  const opacity = () => page.locator("#root").evaluate((root) => getComputedStyle(root).opacity);

  await page.goto("/m/home");
  const strings = await asked;
  expect(await opacity()).toBe("0");
  await strings.continue();

  await expect.poll(opacity).toBe("1");
  expect(await page.locator("html").getAttribute("lang")).toBe("fil");
});
