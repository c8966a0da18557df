import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { afterAll, expect, test } from "vitest";
import { EVENT_TYPES } from "#contract/admin/business-events";
import { createClient } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { isPublicAddress } from "../../src/server/adapters/webhook-receivers.ts";
import { act, payByHand, readyPlayer } from "../cashier/support.ts";

const received: { path: string; headers: Record<string, string>; body: string }[] = [];
/** By path. An answer that is left out is 204, and "hang" never comes. */
const answers: Record<string, [number, object?] | "hang"> = {};
const receiver = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await text(request) });
  const answer = answers[request.url] ?? [204];
  if (answer !== "hang") response.writeHead(...answer).end();
}).listen(0, "127.0.0.1");
await once(receiver, "listening");
afterAll(() => receiver.close().closeAllConnections());
const { port } = receiver.address();
const origin = `http://127.0.0.1:${port}`;

const site = await siteForSuite({ env: { WEBHOOK_ALLOWED_ORIGINS: origin } });
let staff = await newStaff(site);
const at = (path: string) => received.filter((request) => request.path === path);
const save = (webhook) =>
  staff.call("PUT /admin/api/webhooks", {
    types: ["player.registered"],
    isOn: true,
    version: 0,
    ...webhook,
  });
const add = async (path: string, more = {}) => (await save({ url: origin + path, ...more })).value;
const logOf = async ({ id }) =>
  (await staff.value(`GET /admin/api/webhooks/${id}/deliveries`)).list;
const remove = ({ id }) => staff.value(`DELETE /admin/api/webhooks/${id}`);

async function nudged(read: () => unknown) {
  await site.platform.outbox.drain();
  await site.platform.background.runNow("deliver webhooks");
  return read();
}

test("every kind of event arrives signed and without personal details, past a receiver that hangs", async () => {
  answers["/hangs"] = "hang";
  const webhooks = [await add("/hangs"), await add("/all", { types: Object.keys(EVENT_TYPES) })];
  const player = await readyPlayer(site, staff, { deposit: "1000" });
  const { roundId } = (await player.rollDice("10")).value;
  await staff.value(`POST /admin/api/rounds/${roundId}/void`, { reason: "For a test" });
  const withdraw = async () => (await player.withdraw("200")).value.id;
  await act(staff, "withdrawals", await withdraw(), "reject", { reason: "For a test" });
  const paid = await withdraw();
  await payByHand(staff, paid);
  await act(staff, "withdrawals", paid, "reverse", { reason: "Came back" });
  await player.value("POST /wps/member/exclusion", { months: 6 });

  await expect.poll(() => nudged(() => at("/all").length)).toBe(11);

  const verifier = new Webhook(webhooks[1].secret);
  const events = at("/all").map(({ body, headers }) => verifier.verify(body, headers));
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(Object.keys(EVENT_TYPES)));
  const { list } = await staff.value("GET /admin/api/events");
  expect(events.toSorted((one, other) => one.position - other.position)).toEqual(list);
  expect(JSON.stringify(list)).not.toMatch(new RegExp(`${player.username}|Juan|0917`));
  expect((await staff.value("GET /admin/api/events/latest")).list).toEqual(list.toReversed());
  expect(at("/hangs")).toHaveLength(1);
  for (const webhook of webhooks) await remove(webhook);
});

test("a key that reads the events is not shown the secret in a receiver's address", async () => {
  const webhook = await add("/hook?token=secret");
  const terms = { name: "Reader", permissions: ["integrations.view"], days: 1 };
  const { key } = await staff.value("POST /admin/api/keys", terms);
  const shownTo = async (caller) => (await caller.value("GET /admin/api/webhooks")).list[0].url;

  expect(await shownTo(createClient(site.url, key))).toBe(origin);
  expect(await shownTo(staff)).toBe(`${origin}/hook?token=secret`);
  await remove(webhook);
});

test("a failure is tried again under the same id, no redirect is followed, and a replay repeats it", async () => {
  answers["/flaky"] = [307, { location: `${origin}/elsewhere`, "retry-after": "120" }];
  const webhook = await add("/flaky");
  await site.newPlayer();
  await expect.poll(() => nudged(async () => (await logOf(webhook))[0]?.attempts.length)).toBe(1);
  delete answers["/flaky"];

  site.clock.advance(60_000);
  await nudged(() => logOf(webhook));
  expect(at("/flaky")).toHaveLength(1);
  site.clock.advance(61_000);
  await expect.poll(() => nudged(async () => (await logOf(webhook))[0].state)).toBe("delivered");

  const [{ id: deliveryId, attempts }] = await logOf(webhook);
  expect(attempts).toMatchObject([{ status: 307 }, { status: 204 }]);
  await staff.value(`POST /admin/api/webhooks/${webhook.id}/replay`, { deliveryId });
  await expect.poll(() => nudged(() => at("/flaky").length)).toBe(3);
  expect(new Set(at("/flaky").map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  await staff.value(`POST /admin/api/webhooks/${webhook.id}/replay`, { since: "2000-01-01" });
  await expect.poll(() => nudged(() => at("/flaky").length)).toBe(5);
  expect(at("/elsewhere")).toEqual([]);
  await remove(webhook);
});

test("a receiver that is gone, or fails ten times, stops its webhook until it is switched on", async () => {
  Object.assign(answers, { "/gone": [410], "/down": [500] });
  const [gone, down] = [await add("/gone"), await add("/down")];
  await site.newPlayer();
  const triesOf = async () => {
    const deliveries = site.db.selectFrom("webhookDeliveries").select("attempts");
    return (await deliveries.where("webhookId", "=", down.id).execute())[0]?.attempts.length;
  };
  for (let tries = 1; tries <= 10; tries += 1) {
    await expect.poll(() => nudged(triesOf), { interval: 20 }).toBe(tries);
    site.clock.advance(27 * 3_600_000);
  }
  staff = await newStaff(site);
  const states = async () =>
    (await staff.value("GET /admin/api/webhooks")).list.map(({ state }) => state);

  await expect.poll(states).toEqual(["failed", "failed"]);
  expect(JSON.stringify(await staff.value("GET /admin/api/troubles"))).toContain("have stopped: 2");
  await site.newPlayer();
  await save({ id: gone.id, url: `${origin}/mended`, version: 1 });
  await expect.poll(() => nudged(() => at("/mended").length)).toBe(1);
  expect(at("/gone")).toHaveLength(1);
});

test.each([
  [`http://localhost:${port}/`, "must be https"],
  [`https://127.0.0.1:${port}/`, "must be public"],
  [`https://localhost:${port}/`, "must be public"],
  [`https://2130706433:${port}/`, "must be public"],
  [`http://user:secret@127.0.0.1:${port}/`, "must not hold a password"],
  ["receiver", "must be like"],
])("%s is refused", async (url, cause) => {
  expect((await save({ url })).message).toContain(cause);
});

test("only a public address counts as one, and it is checked again at each delivery", async () => {
  const inner = ["10.1.2.3", "172.16.0.1", "100.64.0.1", "0.0.0.0", "fd00::1", "::ffff:10.1.2.3"];
  expect([...inner, "8.8.8.8"].filter(isPublicAddress)).toEqual(["8.8.8.8"]);
  const webhook = await add("/moved");
  const moved = { url: `https://localhost:${port}/moved` };
  await site.db.updateTable("webhooks").set(moved).where("id", "=", webhook.id).execute();
  await site.newPlayer();

  await expect
    .poll(() => nudged(async () => (await logOf(webhook))[0]?.attempts[0]?.error))
    .toContain("must be public");
});

test("old events are dropped from the start, and a cursor before them is told so", async () => {
  const { nextCursor } = await staff.value("GET /admin/api/events");
  site.clock.advance(91 * 86_400_000);
  staff = await newStaff(site);
  await site.newPlayer();
  await site.platform.outbox.drain();

  await site.platform.jobs.runNow("forget-old-events");

  expect((await staff.call("GET /admin/api/events?cursor=1")).errorCode).toBe("cursor_too_old");
  expect((await staff.value(`GET /admin/api/events?cursor=${nextCursor}`)).list).toHaveLength(1);
  expect((await staff.call("GET /admin/api/events?cursor=999")).errorCode).toBe("cursor_ahead");
});
