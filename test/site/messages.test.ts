import { expect, test } from "vitest";
import { decodeServicePath } from "#maths/service-path";
import { flagSettings, saveSettings } from "#modules/base/settings";
import { publishContent, serviceLinkSettings } from "#modules/people/content";
import { sendInboxMessage } from "#modules/people/inbox";
import { renderMarkdown } from "#platform/markdown";
import { expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { follow } from "./route-table.ts";

const site = await siteForSuite();
const { platform } = site;
const startsAt = new Date("2020-01-01");

test("unread totals show as nothing, 99 and 99+, as messages arrive and are read", async () => {
  const player = await site.newPlayer();
  const memberId = await site.memberIdOf(player);
  const send = (number: number) =>
    sendInboxMessage(platform, site.db, memberId, {
      title: `Letter ${number}`,
      body: "<b>Hello</b>",
    });
  const { page } = await openPhone(site, { player });
  const listening = page.waitForResponse(/\/wps\/live\?/);
  await visit(page, "/m/home");
  await listening;
  const badge = page.getByTestId("badge");
  expect(await badge.count()).toBe(0);

  for (let number = 1; number <= 99; number += 1) await send(number);
  await expectText(badge).toBe("99");
  await send(100);
  await expectText(badge).toBe("99+");

  await follow(page, "/m/webEmail");
  await page.getByRole("button", { name: /^Letter 100/ }).click();
  await expectText(page.getByRole("dialog")).toContain("<b>Hello</b>");
  await expectText(badge).toBe("99");
  await page.getByRole("button", { name: "Delete" }).click();
  await page
    .getByRole("dialog", { name: "Delete this message?" })
    .getByRole("button", { name: "Delete" })
    .click();
  await page.getByRole("button", { name: "Mark all as read" }).click();
  await badge.waitFor({ state: "detached" });
  expect((await player.value("GET /wps/relay/inbox?limit=1")).list).toMatchObject([
    { title: "Letter 99", read: true },
  ]);
});

test("two notices that are read 50 ms apart both stay read", async () => {
  await publishContent(
    platform,
    ["First", "Second", "Third"].map((title, sortOrder) => ({
      type: "PL",
      title,
      sortOrder,
      startsAt,
    })),
  );
  const player = await site.newPlayer();
  const { page } = await openPhone(site, { player });
  await visit(page, "/m/notice");
  await page.evaluate(async () => {
    history.replaceState(null, "", "?index=0");
    await new Promise((resolve) => setTimeout(resolve, 50));
    history.replaceState(null, "", "?index=1");
  });
  const reads = async () =>
    (await player.value("GET /wps/relay/announcements?types=PL")).list.map((notice) => notice.read);
  await expect.poll(reads).toEqual([true, true, false]);
});

test("content reaches only its audience, within its schedule", async () => {
  await publishContent(platform, [
    { type: "A", title: "For agents", startsAt },
    { type: "PU", title: "For visitors", audience: "visitors", startsAt },
    { type: "PU", title: "For members", audience: "members", startsAt },
    { type: "PU", title: "Ended", startsAt, endsAt: new Date("2021-01-01") },
    { type: "PU", title: "Not yet", startsAt: new Date("2999-01-01") },
  ]);
  const titles = async (client) =>
    (await client.value("GET /wps/relay/announcements?types=A,PU")).list.map((item) => item.title);
  expect(await titles(site.visitor)).toEqual(["For visitors"]);
  expect(await titles(await site.newPlayer())).toEqual(["For members"]);
  await site.db.deleteFrom("contents").where("type", "=", "PU").execute();
});

test("operator content holds no raw HTML and no unsafe link", () => {
  expect(renderMarkdown("<script>x</script> [a](javascript:x) [b](//evil.test) [c](/m/home)")).toBe(
    '<p>&lt;script&gt;x&lt;/script&gt; [a](javascript:x) [b](//evil.test) <a href="/m/home">c</a></p>\n',
  );
});

test("service paths travel encoded, and the service link takes over Customer service", async () => {
  expect(decodeServicePath("4e0f4cabcdefgh")).toBe("/m/");
  await saveSettings(platform, serviceLinkSettings, {
    links: [{ title: "CS", type: "3", path: "https://help.example.com/ñ" }],
  });
  const [{ path }] = (await site.visitor.value("GET /wps/relay/customerService")).list;
  expect(path).not.toContain("example");

  const { page } = await openPhone(site);
  await visit(page, "/m/home");
  expect(await page.getByRole("link", { name: "Support" }).getAttribute("href")).toBe(
    "https://help.example.com/ñ",
  );
});

test("the chat, live-model and cockfight flags show and hide their entries on an open page", async () => {
  await publishContent(platform, [
    {
      type: "B",
      groupName: "m_live",
      title: "Studio",
      imageUrl: "/art/banners/live-1.webp",
      startsAt,
    },
  ]);
  const player = await site.newPlayer();
  const { page } = await openPhone(site, { player });
  const listening = page.waitForResponse(/\/wps\/live\?/);
  await visit(page, "/m/home");
  await listening;
  const entries = [
    ["CBS3", "/m/message", page.getByRole("button", { name: "Live chat" })],
    ["LIVEMODEL3", "/m/home?category=LIVE", page.getByRole("img", { name: "Studio" })],
    ["COCKFIGHT3", "/m/home", page.getByRole("button", { name: "Cockfight" })],
  ];
  for (const [flag, path, entry] of entries) {
    await follow(page, path);
    await entry.waitFor();
    await saveSettings(platform, flagSettings, { [flag]: false });
    await entry.waitFor({ state: "detached" });
  }
  expect(
    (await player.call("POST /wps/relay/chat/messages", { text: "Hi", messageKey: "1" })).errorCode,
  ).toBe("chat_off");
});

test("the winner board shows real wins only, masked, and honours an opt-out", async () => {
  const player = await site.newPlayer({ username: "winner_88", deposit: "1000" });
  let round = { payout: "0.00" };
  while (round.payout === "0.00") round = (await player.rollDice("10")).value;
  await platform.outbox.drain();
  const board = async () => (await site.visitor.value("GET /wps/relay/winnerBoard")).list;
  expect(await board()).toMatchObject([
    { maskedName: "w****8", gameName: "Dice", stake: "10.00", payout: "19.80", isDemo: false },
  ]);

  await player.value("PUT /wps/relay/winnerBoard/optOut", { optedOut: true });
  expect(await board()).toEqual([]);
});
