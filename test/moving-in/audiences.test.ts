import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { join, publish } from "../promotions/support.ts";
import { fileOf, importFile, logIn } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2030-03-10T12:00:00+08:00");
const staff = await newStaff(site);
const agreed = { "Marketing consent": "yes", Tags: "north" };
await importFile(
  site,
  [staff, await newStaff(site)],
  fileOf([
    { Username: "agent", Joined: "2029-01-01" },
    { Username: "keen", Joined: "2029-06-30", Upline: "agent", "VIP level": "Gold", ...agreed },
    { Username: "=quiet", Upline: "agent", Tags: "north", Mobile: "09171112222" },
    { Username: "resting", "Time-out until": "2030-04-01", ...agreed },
    { Username: "locked", Status: "banned" },
  ]),
);
const keen = await logIn(site, "keen");
await keen.deposit("500");
await keen.rollDice("1");
await site.platform.outbox.drain();
const saved = { name: "North", conditions: { tag: "north" } };
const { id: filterId } = await staff.value("POST /admin/api/player-filters", saved);

test.each([
  ["joinedFrom=2029-01-02&joinedTo=2029-06-30", ["keen"]],
  ["depositsFrom=500", ["keen"]],
  ["depositsTo=0&tag=north", ["=quiet", "resting"]],
  ["playedFrom=2030-03-10&playedTo=2030-03-10", ["keen"]],
  ["playedTo=2030-03-09", []],
  ["idleDays=1&agent=AGENT", ["=quiet"]],
  ["level=gold", ["keen"]],
  ["status=break", ["resting"]],
  ["status=locked", ["locked"]],
  ["status=active&tag=north&search=k", ["keen"]],
])("players are filtered by %s", async (query, usernames) => {
  const { list } = await staff.value(`GET /admin/api/players?${query}`);

  expect(list.map(({ username }) => username).sort()).toEqual(usernames);
});

test("the list says who is on a break", async () => {
  const { list } = await staff.value("GET /admin/api/players?tag=north");

  const breaks = Object.fromEntries(list.map((row) => [row.username, row.runningBreak]));
  expect(breaks).toEqual({ keen: null, "=quiet": null, resting: "time_out" });
});

test("an export says whom marketing may reach, and has contacts only for staff who may see them", async () => {
  const download = async (caller) => {
    const reply = await caller.fetch("GET /admin/api/player-filters/players.csv?agent=agent");
    return parse(await reply.text(), { columns: true, bom: true });
  };

  expect(await download(staff)).toMatchObject([
    {
      Username: "'=quiet",
      "Of which bonus": "0.00",
      "May get marketing": "no",
      Mobile: "'+639171112222",
    },
    { Username: "keen", Deposits: "500.00", "VIP level": "Gold", "May get marketing": "yes" },
  ]);
  expect((await download(await newStaff(site, "read-only")))[0]).not.toHaveProperty("Mobile");
  const count = await staff.value("GET /admin/api/player-filters/count?tag=north");
  expect(count).toEqual({ players: 3, reachable: 1 });
});

test("a message or an offer to a saved filter reaches only those who agreed and are not on a break", async () => {
  const message = { title: "Hello", body: "North", messageKey: "to the north", filterId };
  await staff.value("POST /admin/api/broadcasts", { ...message, audience: "filter" });
  const offerId = await publish(staff, { trigger: "reload" }, { filterId });
  await staff.value(`DELETE /admin/api/player-filters/${filterId}`);
  const others = await Promise.all(["=quiet", "resting", "agent"].map((name) => logIn(site, name)));
  const offersOf = async (caller) => (await caller.value("GET /wps/relay/promotions")).list.length;

  const [sent] = (await staff.value("GET /admin/api/broadcasts")).list;
  expect(sent).toMatchObject({ sentCount: 1, filterName: "North" });
  expect(await Promise.all([keen, site.visitor, ...others].map(offersOf))).toEqual([1, 0, 0, 0, 0]);
  expect((await join(others[0], offerId)).errorCode).toBe("promotion_not_for_you");
  expect((await join(keen, offerId)).success).toBe(true);
  expect((await staff.value("GET /admin/api/player-filters")).filters).toEqual([]);
});

test("sign-up records consent to marketing only when it is given", async () => {
  const players = [await site.newPlayer(), await site.newPlayer({ acceptsMarketing: true })];

  const settings = await Promise.all(players.map((one) => one.value("GET /wps/member/saferPlay")));

  expect(settings).toMatchObject([{ acceptsMarketing: false }, { acceptsMarketing: true }]);
});
