import { expect, test } from "vitest";
import { openPhone, settled, visit } from "#test/browser";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { stringTable } from "../../src/server/modules/people/content/string-table.ts";
import { follow, routeTable, visitorPages } from "./route-table.ts";

const site = await siteForSuite({ demo: "logins" });

/** Turns the letters of a message into Cyrillic ones, and leaves its ICU syntax alone. */
function pseudo(message: string) {
  let depth = 0;
  return message.replace(/[{}a-z]/gi, (character) => {
    if (character === "{") depth += 1;
    if (character === "}") depth -= 1;
    const isText = /[a-z]/i.test(character) && depth % 2 === 0;
    return isText
      ? String.fromCharCode(0x430 + character.toLowerCase().charCodeAt(0) - 97)
      : character;
  });
}

const strings = Object.fromEntries(
  Object.entries(stringTable()).map(([id, message]) => [id, pseudo(message)]),
);
// Russian, so that dates come out in Cyrillic too.
await site.db
  .insertInto("languages")
  .values({ code: "ru", name: "Псевдо", strings: JSON.stringify(strings), published: true })
  .execute();

function latinPhrases() {
  const texts: string[] = [];
  for (const element of document.querySelectorAll(
    "body *:not(script, style, noscript, [translate=no], [translate=no] *)",
  )) {
    if (!element.checkVisibility()) continue;
    texts.push(
      ...["aria-label", "placeholder", "alt", "title"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    );
    texts.push(
      ...[...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE)
        .map((node) => node.textContent),
    );
  }
  return texts.flatMap((text) => text.match(/[A-Za-z]{2,}(?: [A-Za-z]+)*/g) ?? []);
}

/** A phone in the pseudo-language, which notes every Latin phrase that did not come from the server's data. */
async function openInPseudoLanguage(player?) {
  const { page } = await openPhone(site, { player, reducedMotion: "reduce" });
  const replies: Promise<string>[] = [];
  const found = new Map<string, string>();
  page.on("response", (response) => {
    const isData = /\/(wps|lgw)\/(?!live\?|system\/strings)/.test(response.url());
    if (isData) replies.push(response.text().catch(() => ""));
  });
  await visit(page, "/m/language");
  replies.push(page.locator("#state").textContent());
  await page.getByRole("button", { name: "Псевдо" }).click();
  await page.getByRole("heading", { name: pseudo("Language") }).waitFor();

  return {
    page,
    async look() {
      await settled(page);
      for (const phrase of await page.evaluate(latinPhrases)) found.set(phrase, page.url());
    },
    async strangers() {
      const values = (await Promise.all(replies))
        .map((reply) => reply.replace(/"\w+":/g, ""))
        .join();
      return [...found].filter(([phrase]) => !values.includes(phrase));
    },
  };
}

test("no page that a member can open has a string outside the table", {
  timeout: 300_000,
}, async () => {
  const session = await site.visitor.value("POST /wps/session/login", {
    username: "demo",
    password: PASSWORD,
  });
  const { page, look, strangers } = await openInPseudoLanguage(playerOf(site.url, session));
  for (const path of [
    ...Object.keys(routeTable),
    "/m/changePsw",
    "/m/records/bets?round=1",
    "/m/notice?index=0",
  ]) {
    await follow(page, path);
    await look();
  }
  for (const [path, button] of [
    ["/m/slot-games", "Filter"],
    ["/m/play/ember-dragon", "Rules"],
    ["/m/play/dice", "Rules"],
    ["/m/home", "Menu"],
  ]) {
    await follow(page, path);
    await page.getByRole("button", { name: pseudo(button), exact: true }).click();
    await page.getByRole("dialog").waitFor();
    await look();
  }
  expect(await strangers()).toEqual([]);
});

test("the visitor's forms, their errors and the server's refusals are in the table", async () => {
  const { page, look, strangers } = await openInPseudoLanguage();
  for (const path of Object.keys(visitorPages)) {
    await follow(page, path);
    await look();
  }
  await follow(page, "/m/register");
  await page.locator("button[type=submit]").click();
  await page.getByRole("alert").first().waitFor();
  await look();

  await follow(page, "/m/login");
  await page.locator("input[name=username]").fill("nobody");
  await page.locator("input[name=password]").fill("wrong");
  await page.locator("button[type=submit]").click();
  await page.getByText(pseudo("is not correct")).waitFor();
  expect(await strangers()).toEqual([]);
});
