import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

const site = await siteForSuite();
site.clock.set("2027-01-10T00:00:00Z");
const staff = await newStaff(site);
const MINUTE = 60_000;

async function titlesFor(client, query: string) {
  const { list } = await client.value(`GET /wps/relay/announcements?${query}`);
  return list.map((item) => item.title);
}

describe("content", () => {
  const publish = (item) => staff.call("POST /admin/api/content", item);

  test("an item is scheduled, then live, then ended, and players see it only while live", async () => {
    await publish({
      placement: "pop-up",
      title: "Fiesta",
      startsAt: "2027-01-10T08:01:00+08:00",
      endsAt: "2027-01-10T08:02:00+08:00",
    });
    const seen = [];
    for (const _minute of [0, 1, 2]) {
      const { list } = await staff.value("GET /admin/api/content?placement=pop-up");
      seen.push([list[0].state, await titlesFor(site.visitor, "types=PU")]);
      site.clock.advance(MINUTE);
    }
    expect(seen).toEqual([
      ["scheduled", []],
      ["live", ["Fiesta"]],
      ["ended", []],
    ]);
  });

  test("items can be reordered, aimed at members and deleted, and each change is logged", async () => {
    const ids = [];
    for (const title of ["One", "Two", "Three"])
      ids.push((await publish({ placement: "promotion", title })).value.id);
    await staff.value(`POST /admin/api/content/${ids[0]}/move`, { position: 2 });
    expect(await titlesFor(site.visitor, "types=PR")).toEqual(["Three", "One", "Two"]);

    const edit = { title: "Members", audience: "members", version: 1 };
    await staff.value(`PUT /admin/api/content/${ids[0]}`, edit);
    await staff.value(`DELETE /admin/api/content/${ids[1]}`);
    expect(await titlesFor(site.visitor, "types=PR")).toEqual(["Three"]);
    expect(await titlesFor(await site.newPlayer(), "types=PR")).toEqual(["Three", "Members"]);

    const { list } = await staff.value(`GET /admin/api/audit?subject=content:${ids[0]}`);
    expect(list).toMatchObject([
      { action: "content.change", before: { title: "One" }, after: { title: "Members" } },
      { action: "content.move", before: { position: 3 }, after: { position: 2 } },
      { action: "content.add" },
    ]);
  });

  test.each([
    [{ linkUrl: "javascript:alert(1)" }, "linkUrl"],
    [{ linkUrl: "//example.com" }, "linkUrl"],
    [{ linkLabel: "Go" }, "linkUrl"],
    [{ placement: "m_home" }, "imageUrl"],
    [{ endsAt: "2020-01-01T00:00:00Z" }, "endsAt"],
    [{ startsAt: "incomplete" }, "startsAt"],
  ])("%j is refused, naming %s", async (changes, field) => {
    const reply = await publish({ placement: "pop-up", title: "Bad", ...changes });
    expect(reply).toMatchObject({ success: false, field });
  });

  test("an upload is judged by content and size, and re-encoded without its metadata", async () => {
    const upload = async (file) =>
      (await staff.fetch("POST /admin/api/uploads/banner", file)).json();
    expect((await upload("<svg/>")).errorCode).toBe("not_a_picture");
    expect((await upload(new Uint8Array(5 * 1024 * 1024 + 1))).errorCode).toBe("body_too_large");

    const photo = sharp({ create: { width: 900, height: 900, channels: 3, background: "red" } });
    const { value } = await upload(
      await photo
        .withExif({ IFD0: { Artist: "secret" } })
        .jpeg()
        .toBuffer(),
    );
    const stored = await sharp(await (await fetch(site.url + value.url)).arrayBuffer()).metadata();
    expect([stored.format, stored.width, stored.height, stored.exif]).toEqual([
      "webp",
      750,
      320,
      undefined,
    ]);
  });
});

describe("inbox messages", () => {
  const draft = (changes) => ({
    messageKey: randomUUID(),
    audience: "list",
    title: "Hello",
    body: "**Hi**",
    isMarketing: false,
    ...changes,
  });
  const send = (message) => staff.call("POST /admin/api/broadcasts", message);
  const newest = async () => (await staff.value("GET /admin/api/broadcasts")).list[0];
  const inboxOf = async (player) => (await player.value("GET /wps/relay/inbox")).list;

  test("a message sent three times at once arrives once, and reading it is counted", async () => {
    const [ana, ben] = [await site.newPlayer(), await site.newPlayer()];
    const usernames = ` ${ana.username.toUpperCase()},\r\n${ben.username};${ana.username}`;
    const message = draft({ usernames, imageUrl: "/art/banners/fair.webp" });
    await Promise.all([send(message), send(message), send(message)]);

    expect((await inboxOf(ana)).map(({ html }) => html)).toEqual([
      '<p><img src="/art/banners/fair.webp" alt=""></p>\n<p><strong>Hi</strong></p>\n',
    ]);
    await ana.value("POST /wps/relay/inbox/read", {});
    expect(await newest()).toMatchObject({ state: "sent", sentCount: 2, readCount: 1 });
  });

  test("unknown usernames are named, and nobody gets the message", async () => {
    const player = await site.newPlayer();
    const reply = await send(draft({ usernames: `nobody1 ${player.username} nobody2` }));
    expect(reply.message).toBe("No open account has these usernames: nobody1, nobody2.");
    expect(await inboxOf(player)).toEqual([]);
  });

  test("a scheduled message goes once at its time, unless it was cancelled", async () => {
    const player = await site.newPlayer();
    const later = { usernames: player.username, sendAt: new Date(+site.clock.now() + MINUTE) };
    const kept = await send(draft({ ...later, title: "Kept" }));
    const dropped = await send(draft({ ...later, title: "Dropped" }));
    const runJob = () => site.platform.jobs.runNow("send-due-messages");
    await runJob();
    expect(await inboxOf(player)).toEqual([]);

    await staff.value(`POST /admin/api/broadcasts/${dropped.value.id}/cancel`);
    site.clock.advance(MINUTE);
    await Promise.all([runJob(), runJob()]);
    expect((await inboxOf(player)).map(({ title }) => title)).toEqual(["Kept"]);
    const tooLate = await staff.call(`POST /admin/api/broadcasts/${kept.value.id}/cancel`);
    expect(tooLate.errorCode).toBe("broadcast_not_scheduled");
  });

  test("a message to 100,000 agents reaches them all, and no player or trial account", async () => {
    await sql`
      insert into members (public_id, username, type, created_at)
      select 'bulk' || n, 'bulk' || n, case when n > 100000 then 4 else 2 end, now()
      from generate_series(1, 100010) as n`.execute(site.db);
    await send(draft({ audience: "agents" }));
    expect((await newest()).sentCount).toBe(100_000);
  });
});
