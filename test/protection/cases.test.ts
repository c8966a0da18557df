import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { saveSettings } from "#modules/base/settings";
import { alertSettings } from "#modules/desks/compliance";
import { submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";
import { booksOf } from "../money/books.ts";
import { depositMillions, ownCopy, publicIdOf } from "./support.ts";

const site = await siteForSuite();
const manila = (time) => new Date(`2030-03-${time}+08:00`);
// A Friday.
site.clock.set(manila("08T15:00"));
const officer = await newStaff(site, "compliance");
const { newMember } = booksOf(site);
const pay = (memberId, amount, at) => depositMillions(site, memberId, amount, at);
const alertsOf = (memberId) =>
  site.db.selectFrom("complianceAlerts").selectAll().where("memberId", "=", memberId).execute();

test.each([
  [
    "three of ₱2,000,000 in a minute",
    1,
    "08T10:00:00 2000000, 08T10:00:20 2000000, 08T10:00:40 2000000",
  ],
  ["a centavo over, from midnight to midnight", 1, "07T00:00 2500000, 07T23:59 2500000.01"],
  ["four that pass it once", 1, "08T09:00 3000000, 08T10:00 3000000, 08T11:00 100, 08T12:00 100"],
  [
    "four that pass it twice",
    2,
    "08T09:00 3000000, 08T10:00 3000000, 08T11:00 3000000, 08T12:00 3000000",
  ],
  ["exactly the threshold", 0, "08T09:00 2500000, 08T10:00 2500000"],
  ["either side of midnight", 0, "07T23:59 3000000, 08T00:00 3000000"],
  ["₱2,000,000 a day", 0, "05T12:00 2000000, 06T12:00 2000000, 07T12:00 2000000"],
  ["a large one, which has its own alert, and a small one", 0, "08T09:00 6000000, 08T10:00 100"],
])("of deposits, %s: alerts on the day's total come to %i", async (_, count, history) => {
  const id = await newMember("1");
  for (const [time, amount] of history.split(", ").map((payment) => payment.split(" "))) {
    await pay(id, amount, manila(time));
  }
  expect((await alertsOf(id)).filter(({ kind }) => kind === "day_total")).toHaveLength(count);
});

test("a withdrawal that is cancelled and asked for again counts once, and apart from deposits", async () => {
  const player = await readyPlayer(site, await newStaff(site));
  const id = await site.memberIdOf(player);
  await site.platform.outbox.drain();
  await saveSettings(site.platform, alertSettings, { largeAmount: 1_000, nearPercent: 99 });
  onTestFinished(async () => {
    await saveSettings(site.platform, alertSettings, alertSettings.defaults());
  });
  const { value: first } = await player.withdraw("600");
  await player.value(`POST /wps/transaction/withdraw/${first.id}/cancel`);
  expect((await player.withdraw("600")).success).toBe(true);
  await site.platform.outbox.drain();

  expect(await alertsOf(id)).toEqual([]);
});

test("linked accounts add up once the link shows, strangers do not, and the case reports both people", async () => {
  const players = await Promise.all(
    ["linked_a", "linked_b", "stranger"].map((username) => site.newPlayer({ username })),
  );
  const ids = await Promise.all(players.map(site.memberIdOf));
  for (const id of ids) await pay(id, "3000000", manila("07T12:00"));
  const openAlerts = async () =>
    (await officer.value("GET /admin/api/alerts?kind=linked_total")).list;
  expect(await openAlerts()).toEqual([]);

  await submitIdentity(site, players[0], {
    idNumber: "4444-1",
    payeeName: "Ana Uy",
    employer: "=1+1",
  });
  await submitIdentity(site, players[1], { idNumber: "4444-1", payeeName: "Ben Uy" });
  await site.platform.outbox.drain();
  const [alert, ...others] = await openAlerts();
  expect([alert.detail, others]).toEqual([
    "2 deposits on 2030-03-07 by the linked accounts linked_a, linked_b, together ₱6,000,000.00, above ₱5,000,000.00.",
    [],
  ]);

  const suspect = players.find(({ username }) => username === alert.player.username);
  const seenByPlayer = async () => {
    const { madeAt, privacyRequests, ...copy } = await ownCopy(site, suspect);
    return [copy, await suspect.value("GET /wps/member/info")];
  };
  const before = await seenByPlayer();
  const opening = { username: suspect.username, title: "Split deposits", alertId: alert.id };
  const { id } = await officer.value("POST /admin/api/compliance/cases", opening);
  const path = `/admin/api/compliance/cases/${id}`;
  const opened = await officer.value(`GET ${path}`);
  expect(opened).toMatchObject({
    owner: officer.username,
    dueOn: "2030-03-15",
    isOverdue: false,
  });
  expect((await officer.call("POST /admin/api/compliance/cases", opening)).errorCode).toBe(
    "alert_in_case",
  );

  const file = () =>
    officer.call(`POST ${path}/close`, { status: "filed", filingReference: "STR-7" });
  const plan = (version, changes) =>
    officer.call(`PUT ${path}`, {
      owner: null,
      dueOn: "2030-03-12",
      report: "suspicious",
      grounds: "",
      version,
      ...changes,
    });
  expect((await file()).errorCode).toBe("report_undecided");
  const support = await newStaff(site, "support");
  expect((await plan(1, { owner: support.username })).errorCode).toBe("staff_cannot_take_this");
  await plan(1);
  expect((await file()).errorCode).toBe("report_without_grounds");
  await plan(2, { grounds: "One ID, two accounts." });
  await officer.value(`POST ${path}/notes`, { text: "Checked both." });
  const item = { kind: "payment", id: opened.payments[0].reference };
  for (const isIncluded of [false, true])
    await officer.value(`PUT ${path}/items`, { ...item, isIncluded });
  expect((await file()).success).toBe(true);
  expect(await seenByPlayer()).toEqual(before);

  await players[0].value("PUT /wps/member/info/profile", { employer: "Changed since" });
  const csv = await (await officer.fetch(`GET ${path}/report.csv`)).text();
  const rows = parse(csv, { bom: true, columns: true });
  const filed = {
    Report: "suspicious",
    "Filing reference": "STR-7",
    Amount: "3000000.00",
    Time: "2030-03-07T12:00:00+08:00",
    "ID number": "4444-1",
  };
  expect(rows.toSorted((one, other) => one.Username.localeCompare(other.Username))).toMatchObject([
    { ...filed, "Legal name": "Ana Uy", Employer: "'=1+1" },
    { ...filed, "Legal name": "Ben Uy", "Place of birth": "Cebu" },
  ]);
  expect((await plan(3)).errorCode).toBe("compliance_case_closed");
  expect(await openAlerts()).toEqual([]);
  const rating = await officer.value(
    `GET /admin/api/players/${await publicIdOf(suspect)}/risk-rating`,
  );
  expect(rating.level).toBe("high");
  expect(rating.reasons.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      `Case ${id} was filed as a suspicious transaction report.`,
      "Deposited ₱3,000,000.00 in 30 days without a verified identity.",
      "Other accounts with the same ID: 1.",
    ]),
  );
  const { list: logged } = await officer.value(
    `GET /admin/api/audit?subject=compliance-case:${id}`,
  );
  expect(JSON.stringify(logged)).not.toMatch(/linked_|suspicious|STR-7/);
});
