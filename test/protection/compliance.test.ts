import { describe, expect, test } from "vitest";
import { DAY } from "#platform/clock";
import { submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";
import { booksOf } from "../money/books.ts";
import { depositMillions, tryDeposit } from "./support.ts";

const site = await siteForSuite();
const staff = await newStaff(site, "compliance");

describe("the list of restricted persons", () => {
  const send = async (path, file) =>
    (await staff.fetch(`POST /admin/api/restricted/${path}`, file)).json();
  const matchesOf = async ({ username }, status = "open") =>
    (await staff.value(`GET /admin/api/restricted/matches?status=${status}`)).list.filter(
      ({ player }) => player.username === username,
    );
  async function named(payeeName, birthday = "1990-05-17") {
    const player = await site.newPlayer({ deposit: "100", birthday });
    await player.value("PUT /wps/member/info/payeename", { payeeName });
    return player;
  }

  test.each([
    ["clean", "Name,Date of birth\nNiña dela Cruz,1990-05-17\nJose Reyes,1985-02-03\n"],
    [
      "with a BOM, a title, semicolons and blank rows",
      "\ufeffRestricted persons;\r\n;\r\nFULL NAME;dob\r\nNiña dela Cruz;17/05/1990\r\n\r\nJose Reyes;3/2/1985\r\n",
    ],
    [
      "with names in parts",
      "Last name,First name,Birthday\ndela Cruz,Niña,5/17/90\nReyes,Jose,2/3/85",
    ],
    ["with month names", 'Name,Born\nNiña dela Cruz,"May 17, 1990"\nJose Reyes,03-Feb-85'],
    [
      "with a spreadsheet's own dates",
      "Name\tDOB\nNiña dela Cruz\t33010\nJose Reyes\t1985/02/03 00:00:00",
    ],
  ])("a file that is %s is read as the same two people", async (_, file) => {
    expect((await send("import/check", file)).value.sample).toMatchObject([
      { name: "Niña dela Cruz", birthday: "1990-05-17" },
      { name: "Jose Reyes", birthday: "1985-02-03" },
    ]);
  });

  test("an ambiguous date is named and not guessed, and the failed import changes nothing", async () => {
    const file = "Name,Date of birth\nAna Lim,1970-01-01\nJose Reyes,03/02/1985";
    expect((await send("import", file)).message).toBe(
      "Nothing was imported. Row 3: The date of birth “03/02/1985” could be day first or month first; choose the date order.",
    );
    expect(await staff.value("GET /admin/api/restricted")).toEqual({
      persons: 0,
      lastImport: null,
    });
    const { value } = await send("import/check?dateOrder=month-first", file);
    expect(value.sample[1].birthday).toBe("1985-03-02");
  });

  test("a match blocks deposits and play until staff clear it, and a namesake is left alone", async () => {
    const [listed, namesake] = [
      await named("Ma. Niña dela Cruz"),
      await named("Maria Nina Dela Cruz", "1971-01-01"),
    ];
    const file = 'Name,Date of birth,Reference\n"DELA CRUZ, MARIA NINA",1990-05-17,R-1';
    await site.platform.outbox.drain();

    expect((await send("import", file)).value).toEqual({ persons: 1, newMatches: 1 });

    expect((await listed.rollDice("1")).errorCode).toBe("restricted_person");
    expect((await tryDeposit(listed)).errorCode).toBe("restricted_person");
    expect((await namesake.rollDice("1")).success).toBe(true);
    const [match] = await matchesOf(listed);
    expect(match).toMatchObject({ basis: "Similar name, same date of birth", reference: "R-1" });
    await staff.value(`POST /admin/api/restricted/matches/${match.id}`, {
      status: "cleared",
      reason: "Another person",
    });
    expect((await send("import?mode=replace", file)).value.newMatches).toBe(0);
    expect((await listed.rollDice("1")).success).toBe(true);
  });

  test("a name or an ID that is given later is screened, and leaving the list lifts no block", async () => {
    await send("import", "Name,ID number\nPedro Penduko,\nSome Alias,AB-123456");
    const [byName, byId] = [await named("pedro  PENDUKO"), await site.newPlayer()];
    expect((await tryDeposit(byName)).errorCode).toBe("restricted_person");
    await submitIdentity(site, byId, { idNumber: "ab 123 456" });
    await site.platform.outbox.drain();
    await expect.poll(() => matchesOf(byId)).toMatchObject([{ basis: "Same ID number" }]);

    await send("import?mode=replace", "Name\nSomeone Else");

    expect(await matchesOf(byName)).toMatchObject([{ basis: "Same name", isListed: false }]);
    expect((await byName.rollDice("1")).errorCode).toBe("restricted_person");
  });

  test("a sanctioned person is blocked, an exposed one only reviewed, and each list is replaced alone", async () => {
    const [sanctioned, exposed] = [await named("Berto Bantay"), await named("Gloria Gobernador")];
    await send("import?list=sanctioned", "Name\nBerto Bantay");
    await send("import?list=exposed&mode=replace", "Name\nGloria Gobernador\nBerto Bantay");

    const [exposure, sanction] = await matchesOf(sanctioned);
    expect([exposure, sanction]).toMatchObject([
      { list: "exposed" },
      { list: "sanctioned", isListed: true },
    ]);
    expect(await matchesOf(exposed)).toMatchObject([{ list: "exposed" }]);
    expect((await sanctioned.rollDice("1")).errorCode).toBe("restricted_person");
    expect((await exposed.rollDice("1")).success).toBe(true);
    expect((await tryDeposit(exposed)).success).toBe(true);
    const verdict = { status: "cleared", reason: "Another person" };
    await staff.value(`POST /admin/api/restricted/matches/${sanction.id}`, verdict);
    expect((await sanctioned.rollDice("1")).success).toBe(true);
    expect((await staff.value("GET /admin/api/restricted?list=exposed")).persons).toBe(2);
  });
});

describe("alerts", async () => {
  const owner = await newStaff(site);
  const { bet, newMember } = booksOf(site);

  const daysAgo = (days) => new Date(site.clock.now().getTime() - days * DAY);
  const pay = (memberId, amount, at?) => depositMillions(site, memberId, amount, at);
  async function alertsOf(memberId) {
    const alerts = site.db
      .selectFrom("complianceAlerts")
      .selectAll()
      .where("memberId", "=", memberId);
    return alerts.orderBy("id").execute();
  }
  const detailsOf = async (memberId) => (await alertsOf(memberId)).map(({ detail }) => detail);

  test("one payment above the threshold alerts, and so does the third just below it", async () => {
    const id = await newMember("1");
    for (const [day, amount] of ["3999999.99", "4000000", "5000000"].entries()) {
      await pay(id, amount, daysAgo(3 - day));
    }
    expect(await detailsOf(id)).toEqual([]);

    for (const amount of ["4500000", "5000000.01"]) await pay(id, amount);

    expect(await detailsOf(id)).toEqual([
      "3 payments just below ₱5,000,000.00 within 7 days, together ₱13,500,000.00.",
      "A deposit of ₱5,000,000.01, above ₱5,000,000.00.",
    ]);
  });

  test("a withdrawal after little play alerts, and one after real play does not", async () => {
    const player = await readyPlayer(site, owner, { deposit: "10000" });
    const id = await site.memberIdOf(player);
    for (const [rounds, amount] of [
      [11, "9000"],
      [1, "500"],
    ]) {
      await site.platform.outbox.drain();
      for (let round = 0; round < rounds; round += 1) await bet(id, "1000", { payout: "1000" });
      expect((await player.withdraw(amount)).success).toBe(true);
    }
    await site.platform.outbox.drain();

    expect(await detailsOf(id)).toEqual([
      "Deposited ₱10,000.00 within 7 days, staked ₱11,000.00, and asked to withdraw ₱9,000.00.",
    ]);
  });

  test("one ID or payout account on two members alerts once, and a note with an outcome closes it", async () => {
    const account = { accountNumber: "0917 765 4321" };
    const [first, second] = [
      await readyPlayer(site, owner, { account, idNumber: "7777-8888" }),
      await readyPlayer(site, owner, { account, idNumber: "7777 8888" }),
    ];
    await site.platform.outbox.drain();
    const alerts = await alertsOf(await site.memberIdOf(second));
    expect(alerts.map(({ detail }) => detail).sort()).toEqual([
      `The same ID number as ${first.username}.`,
      `The same payout account as ${first.username}.`,
    ]);

    const path = `/admin/api/alerts/${alerts[0].id}`;
    await staff.value(`POST ${path}/notes`, { text: "Asked both players." });
    await staff.value(`POST ${path}/notes`, { text: "One person.", outcome: "restricted" });
    const again = await staff.call(`POST ${path}/notes`, { text: "Fine.", outcome: "no_concern" });

    expect(again.errorCode).toBe("alert_closed");
    expect(await staff.value(`GET ${path}`)).toMatchObject({
      outcome: "restricted",
      notes: [{ text: "Asked both players.", author: staff.username }, { outcome: "restricted" }],
    });
    expect((await staff.value("GET /admin/api/alerts?status=closed")).list).toHaveLength(1);
  });
});
