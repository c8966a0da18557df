import { afterEach, describe, expect, test } from "vitest";
import { readWithdrawalOverview } from "#modules/business/cashier";
import { replaceMobileByStaff } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD, playerOf } from "#test/client";
import { verifyIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { demoBanks } from "../../src/server/demo/demo-banks.ts";
import { demoMember } from "../../src/server/demo/demo-members.ts";
import { demoLoginsPlay } from "../../src/server/demo/demo-play.ts";
import { demoLoginWithdrawal } from "../../src/server/demo/demo-withdrawals.ts";
import {
  act,
  changeMethod,
  givePaymentPassword,
  HOUR,
  PAYMENT_PASSWORD,
  payByHand,
  readyPlayer,
  setRules,
  walletAccount,
} from "./support.ts";

const site = await siteForSuite();
const [owner, cashier] = [await newStaff(site), await newStaff(site, "cashier")];
const work = (staff, id, action, more) => act(staff, "withdrawals", id, action, more);
const overview = (player) => player.value("GET /wps/transaction/withdraw");

afterEach(async () => {
  await setRules(site);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("each unmet condition is listed with the page that puts it right", async () => {
  const player = await site.newPlayer({ deposit: "500" });

  expect(
    (await overview(player)).conditions.map(({ errorCode, link }) => [errorCode, link]),
  ).toEqual([
    ["identity_required", "/m/identity"],
    ["withdrawal_needs_password", "/m/securityCenter"],
    ["withdrawal_needs_account", "/m/withdraw/accounts"],
    ["withdrawal_needs_turnover", "/m/home"],
  ]);
});

test("a payout account must be in the verified name, and a doubtful or shared one is flagged", async () => {
  const first = await readyPlayer(site, owner, { account: { accountNumber: "0917 555 0101" } });
  const player = await site.newPlayer();
  await verifyIdentity(site, player, { staff: owner, payeeName: "Ma. Niña dela Cruz-O’Brien Jr." });
  await givePaymentPassword(site, player);
  const save = (changes) => player.call("POST /wps/member/bankCard", walletAccount(changes));

  expect((await save({ holderName: "Pedro Santos" })).errorCode).toBe("payout_account_name");
  expect((await save({ accountNumber: "0917123456" })).field).toBe("accountNumber");
  expect((await save({ paymentPassword: "000000" })).field).toBe("paymentPassword");
  const saved = await save({
    holderName: "MA NINA DELA CRUZ-O'BRIEN JR",
    accountNumber: "+639175550101",
  });
  expect(saved.value).toMatchObject({ name: "GCash", lastDigits: "0101" });

  const { id } = await first.value("GET /wps/member/info");
  expect((await owner.value(`GET /admin/api/players/${id}/linked`)).linked).toMatchObject([
    { username: player.username, sharing: expect.arrayContaining(["payout account"]) },
  ]);
  const withdrawal = (await first.withdraw("100")).value;
  expect(
    (await cashier.value(`GET /admin/api/withdrawals/${withdrawal.id}`)).facts.warnings,
  ).toEqual(["Another player has saved the same payout account."]);
});

test("a deposit must be staked once, and earlier stakes do not cover a later deposit", async () => {
  const player = await readyPlayer(site, owner, { deposit: "1000", waived: false });
  const left = async () => (await overview(player)).conditions[0]?.values.left;
  expect(await player.withdraw("100")).toMatchObject({
    errorCode: "withdrawal_needs_turnover",
    data: { link: "/m/home" },
  });

  await player.rollDice("600");
  expect(await left()).toBe("₱400.00");
  await player.deposit("100");
  expect(await left()).toBe("₱500.00");
  for (const stake of ["490", "10"]) await player.rollDice(stake);
  expect(await left()).toBeUndefined();
  await player.deposit("200");
  expect(await left()).toBe("₱200.00");
});

test("a self-excluded player withdraws the ₱750 that is left without staking it", async () => {
  const player = await readyPlayer(site, owner, { deposit: "750", waived: false });
  await player.value("POST /wps/member/exclusion", { months: 6 });

  const { id } = (await player.withdraw("750")).value;

  expect((await payByHand(cashier, id)).value).toEqual({ status: "paid" });
  expect(await player.wallet()).toMatchObject({ cash: "0.00", held: "0.00" });
});

test("a request holds the money once for its key, within the limits, and cancelling gives it back", async () => {
  await setRules(site, { dailyAmount: "700", dailyCount: 2 });
  const player = await readyPlayer(site, owner);
  const key = { "idempotency-key": "one tap" };

  const { id } = (await player.withdraw("₱500", key)).value;
  expect((await player.withdraw("500.00", key)).value.id).toBe(id);
  expect((await player.withdraw("99.99")).message).toBe("The minimum withdrawal is ₱100.00.");
  expect((await player.withdraw("500.01")).errorCode).toBe("withdrawal_above_cash");
  expect((await player.withdraw("200.01")).message).toBe("You can withdraw ₱200.00 more today.");
  await player.withdraw("100");
  expect((await player.withdraw("100")).errorCode).toBe("withdrawal_above_daily_count");
  expect(await player.wallet()).toMatchObject({ cash: "400.00", held: "600.00" });

  const cancel = () => player.call(`POST /wps/transaction/withdraw/${id}/cancel`);
  await setRules(site, { mayCancel: false });
  expect((await cancel()).errorCode).toBe("withdrawal_not_cancellable");
  await setRules(site);
  await cancel();
  expect(await player.wallet()).toMatchObject({ cash: "900.00", held: "100.00" });
});

test("only the cashier who claims a payout sees its account and can close it", async () => {
  const player = await readyPlayer(site, owner, { account: { accountNumber: "09175550102" } });
  const { id } = (await player.withdraw("300")).value;
  const payTo = async (staff) => (await staff.value(`GET /admin/api/withdrawals/${id}`)).payTo;
  expect((await work(cashier, id, "claim")).errorCode).toBe("payment_moved_on");
  await work(cashier, id, "approve");
  expect(await payTo(cashier)).toBeNull();

  await work(cashier, id, "claim");

  expect(await payTo(cashier)).toEqual({
    accountNumber: "09175550102",
    holderName: "Juan dela Cruz",
  });
  expect(await payTo(owner)).toBeNull();
  expect((await work(owner, id, "confirm", { reference: "GC 0001" })).errorCode).toBe(
    "payment_claimed",
  );
  await work(cashier, id, "confirm", { reference: "GC 0001" });
  expect((await owner.value("GET /admin/api/withdrawals?text=gc-0001")).list).toMatchObject([
    { id, status: "paid" },
  ]);
  expect((await work(cashier, id, "reverse", { reason: "Bounced" })).errorCode).toBe(
    "payment_needs_manager",
  );
});

test("above the threshold, even in pieces, a second person must approve", async () => {
  await setRules(site, { secondApproverAbove: "500" });
  const player = await readyPlayer(site, owner);
  await player.withdraw("300");
  const { id } = (await player.withdraw("300")).value;

  expect((await work(cashier, id, "approve")).value).toEqual({ status: "escalated" });
  expect((await work(cashier, id, "approve")).errorCode).toBe("payment_needs_second_person");
  expect((await work(owner, id, "approve")).value).toEqual({ status: "approved" });
});

test("the rules approve a small withdrawal to a known account, and nothing else", async () => {
  const rules = { autoApprove: true, autoApproveUpTo: "350", autoApproveAfterDays: 0 };
  await setRules(site, rules);
  const player = await readyPlayer(site, owner);
  const first = (await player.withdraw("100")).value;
  await payByHand(cashier, first.id);

  const [second, third] = [
    (await player.withdraw("100")).value,
    (await player.withdraw("200")).value,
  ];
  await player.value(`POST /wps/transaction/withdraw/${third.id}/cancel`);
  await setRules(site, { ...rules, autoApproveAfterDays: 7 });
  const fourth = (await player.withdraw("100")).value;

  expect([first, second, third, fourth].map(({ status }) => status)).toEqual([
    "requested",
    "approved",
    "requested",
    "requested",
  ]);
});

test("a first phone number starts no pause, and a second one does", async () => {
  const player = await readyPlayer(site, owner);
  const memberId = await site.memberIdOf(player);
  async function conditionsWith(number: string) {
    await inTransaction(site.db, (tx) => replaceMobileByStaff(site.platform, tx, memberId, number));
    const { conditions } = await readWithdrawalOverview(site.platform, memberId);
    return conditions.map(({ errorCode }) => errorCode);
  }

  expect(await conditionsWith("09175550111")).toEqual([]);
  expect(await conditionsWith("09175550112")).toEqual(["withdrawal_paused"]);
});

test("a freeze that comes after approval stops the payout", async () => {
  const player = await readyPlayer(site, owner);
  const { id } = (await player.withdraw("100")).value;
  await work(cashier, id, "approve");
  const wallet = site.db
    .updateTable("wallets")
    .where("memberId", "=", await site.memberIdOf(player));
  await wallet.set({ frozen: ["withdrawals"] }).execute();

  expect((await work(cashier, id, "claim")).errorCode).toBe("payment_player_blocked");
  expect((await player.withdraw("100")).data.link).toBe("/m/service");
});

test("ledger verify notices a withdrawal whose status disagrees with the books", async () => {
  const player = await readyPlayer(site, owner);
  const { id } = (await player.withdraw("100")).value;
  const setStatus = (status) =>
    site.db.updateTable("withdrawals").set({ status }).where("publicId", "=", id).execute();

  await setStatus("paid");
  expect(await site.ledgerProblems()).toEqual([
    expect.stringMatching(/^the payments account, against paid deposits and withdrawals, is /),
    expect.stringMatching(/against open withdrawals, is 100.00 but should be 0.00$/),
  ]);
  await setStatus("requested");
});

describe("on the embedded database, at a set time", async () => {
  const embedded = await siteForSuite({ engine: "embedded" });
  embedded.clock.set("2027-03-10T00:30:00+08:00");

  test("the report, the dashboard, the statement and the player's record agree", async () => {
    const staff = await newStaff(embedded);
    await changeMethod(staff, "sandbox", { feeBasisPoints: 100 });
    await changeMethod(staff, "gcash-payout", { feeFixed: "15" });
    const player = await readyPlayer(embedded, staff, { deposit: "2000" });
    const [kept, bounced] = [
      (await player.withdraw("500")).value,
      (await player.withdraw("300")).value,
    ];
    for (const { id } of [kept, bounced]) await payByHand(staff, id);
    await work(staff, bounced.id, "reverse", { reason: "The wallet was closed" });
    const period = "from=2027-03-10&to=2027-03-10";
    const report = async (by) =>
      (await staff.value(`GET /admin/api/reports/payments?${period}&by=${by}`)).list;

    const total = {
      deposits: 1,
      moneyIn: "2000.00",
      withdrawals: 1,
      moneyOut: "485.00",
      fees: "35.00",
      net: "1515.00",
    };
    expect(await report("shift")).toEqual([
      { name: "2027-03-09 22:00", ...total },
      { name: "Total", ...total },
    ]);
    expect((await report("method")).map(({ name }) => name)).toEqual([
      "GCash",
      "Sandbox wallet",
      "Total",
    ]);
    expect((await report("cashier")).map(({ name }) => name)).toEqual([
      "Automatic",
      staff.username,
      "Total",
    ]);
    expect((await staff.value(`GET /admin/api/dashboard?${period}`)).current.total).toMatchObject({
      deposits: "2000.00",
      withdrawals: "485.00",
    });
    const { movements } = await staff.value("GET /admin/api/reports/statement?month=2027-03");
    expect(
      movements.filter((line) => line.total !== "0.00").map(({ label, cash }) => [label, cash]),
    ).toEqual([
      ["Deposits", "2000.00"],
      ["Withdrawals", "-485.00"],
      ["Payment fees", "-35.00"],
      ["Closing player balances", "1480.00"],
    ]);
    const csv = await fetch(`${embedded.url}/wps/member/records/withdrawals.csv`, {
      headers: { authorization: `Bearer ${player.session.token}` },
    });
    expect(await csv.text()).toMatch(
      new RegExp(`2027-03-10 00:30:00,${kept.id},GCash ••\\d{4},Paid,500.00,15.00,485.00`),
    );
    expect(await embedded.ledgerProblems()).toEqual([]);
  });

  test.each([
    ["payout account", "POST /wps/member/bankCard", walletAccount({ method: "maya-payout" })],
    [
      "password",
      "PUT /wps/member/password",
      {
        oldPassword: PASSWORD,
        newPassword: "another horse 99",
        confirmNewPassword: "another horse 99",
      },
    ],
    [
      "payment password",
      "PUT /wps/member/paymentPassword",
      { oldPassword: PAYMENT_PASSWORD, newPassword: "135791", confirmNewPassword: "135791" },
    ],
  ])(
    "changing the %s pauses withdrawals for 24 hours, and the player is told",
    async (name, route, body) => {
      const player = await readyPlayer(embedded, await newStaff(embedded));
      await player.value(route, body);
      await embedded.platform.outbox.drain();
      expect(JSON.stringify(await player.value("GET /wps/relay/inbox"))).toContain(
        `Your ${name} was changed`,
      );

      async function conditionsAfter(milliseconds) {
        embedded.clock.advance(milliseconds);
        const login = {
          type: "username",
          username: player.username,
          password: name === "password" ? body.newPassword : PASSWORD,
        };
        const session = await embedded.visitor.value("POST /wps/session/login", login);
        return (await overview(playerOf(embedded.url, session))).conditions.map(
          ({ errorCode }) => errorCode,
        );
      }
      expect(await conditionsAfter(24 * HOUR - 1)).toEqual(["withdrawal_paused"]);
      expect(await conditionsAfter(1)).toEqual([]);
    },
  );
});

test("the demo login has one paid withdrawal, and needs only a payment password for another", async () => {
  const { platform, db } = site;
  for (const step of [demoLoginsPlay, demoBanks, demoLoginWithdrawal, demoLoginWithdrawal]) {
    await step.run(platform);
  }

  const { id } = await demoMember(platform, "demo");
  const own = db.selectFrom("withdrawals").select("status").where("memberId", "=", id);
  expect(await own.execute()).toEqual([{ status: "paid" }]);
  const { conditions } = await readWithdrawalOverview(platform, id);
  expect(conditions.map(({ message }) => message)).toEqual(["Set a payment password first."]);
});
