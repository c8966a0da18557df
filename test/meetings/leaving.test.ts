import { afterAll, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds, reverseRounds } from "#modules/betting/wagers";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD } from "#test/client";
import { verifyIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import {
  act,
  addTransferMethod,
  changeMethod,
  HOUR,
  payByHand,
  readyPlayer,
  transfer,
  walletAccount,
} from "../cashier/support.ts";
import { booksOf } from "../money/books.ts";
import { limit, logInAgain } from "../protection/support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
let staff = await newStaff(site);
const books = booksOf(site);
const reason = "For a test";
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const overviewOf = (player) => player.value("GET /wps/transaction/withdraw");
const withdrawableOf = async (player) => (await overviewOf(player)).withdrawable;
const owing = (deposit: string, more = {}) =>
  readyPlayer(site, staff, { deposit, waived: false, ...more });

/** Without a payout, the bet stays open. */
async function bet(player, stake: string, payout?: string) {
  return BigInt((await books.bet(await site.memberIdOf(player), stake, { payout })).roundId);
}

function settle(roundId: bigint, payout: string) {
  const endings = new Map([[roundId, { outcome: null, payout: pesos(payout) }]]);
  return inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
}

async function reopen(roundId: bigint) {
  const grounds = { reason, author: "test" };
  const reopened = await inTransaction(site.db, (tx) =>
    reverseRounds(site.platform, tx, [roundId], grounds),
  );
  await site.platform.outbox.drain();
  return reopened.get(roundId);
}

async function wait(hours: number) {
  site.clock.advance(hours * HOUR);
  await site.db.updateTable("sessions").set({ lastActiveAt: site.clock.now() }).execute();
  staff = await newStaff(site);
}

async function listAsRestricted(name: string) {
  await staff.fetch("POST /admin/api/restricted/import", `Name,Date of birth\n${name},1990-05-17`);
  await site.platform.outbox.drain();
}

async function revokeIdentity(player) {
  const { list } = await staff.value(
    `GET /admin/api/identity?status=verified&username=${player.username}`,
  );
  await staff.value(`POST /admin/api/identity/${list[0].id}/decision`, {
    action: "revoke",
    reason,
  });
}

test("a stake covers only deposits made before it, also when its result is corrected", async () => {
  const player = await readyPlayer(site, staff, { deposit: "1000" });
  const roundId = await bet(player, "1000");
  await player.deposit("1000");
  await settle(roundId, "0");
  expect(await withdrawableOf(player)).toBe("0.00");

  await settle(await reopen(roundId), "300");
  expect(await withdrawableOf(player)).toBe("300.00");
});

test("an open bet covers the deposit before it, and a void makes that one owed again", async () => {
  const player = await owing("500");
  const roundId = await bet(player, "500");
  await player.deposit("200");
  await settle(roundId, "1000");
  await player.deposit("100");
  expect(await withdrawableOf(player)).toBe("1000.00");

  const endings = new Map([[await reopen(roundId), "refund"]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
  expect(await overviewOf(player)).toMatchObject({ cash: "800.00", withdrawable: "0.00" });
});

test("money that left during a time-out is no longer owed", async () => {
  const player = await owing("1000");
  await player.value("POST /wps/member/timeout", { days: 1 });
  await payByHand(staff, (await player.withdraw("1000")).value.id);
  await wait(25);
  await player.deposit("200");
  await bet(player, "200", "300");

  expect(await withdrawableOf(player)).toBe("300.00");
});

test("money that comes back from such a withdrawal is owed again", async () => {
  const player = await owing("1000");
  await player.value("POST /wps/member/timeout", { days: 1 });
  const { id } = (await player.withdraw("600")).value;
  await wait(25);
  await player.value(`POST /wps/transaction/withdraw/${id}/cancel`);

  expect(await overviewOf(player)).toMatchObject({ cash: "1000.00", withdrawable: "0.00" });
});

test.each([
  ["POST /wps/member/exclusion", { months: 6 }],
  ["POST /wps/member/timeout", { days: 1 }],
  ["POST /wps/member/close", { leavesBalance: true }],
])("after %s the whole ₱90 leaves, below the minimum and with no fee", async (route, body) => {
  await changeMethod(staff, "gcash-payout", { feeFixed: "95" });
  const player = await owing("100");
  await bet(player, "10", "0");
  await player.value(route, body);
  const tab = await logInAgain(site, player);

  expect((await player.withdraw("50", {}, tab)).errorCode).toBe("withdrawal_below_minimum");
  const { value } = await player.withdraw("90", {}, tab);
  expect(value).toMatchObject({ amount: "90.00", fee: "0.00" });
  expect((await payByHand(staff, value.id)).value.status).toBe("paid");
  await changeMethod(staff, "gcash-payout", { feeFixed: "" });
});

test("a closed account does nothing but withdraw, and shuts once it is empty", async () => {
  const player = await owing("100");
  await player.value("POST /wps/member/close", { leavesBalance: true });
  const refusals = [
    await player.rollDice("1"),
    await player.call("POST /wps/relay/deposits", { method: "sandbox", amount: "100" }),
    await player.call("POST /wps/member/vip/rebate"),
  ];
  expect(refusals.map(({ errorCode }) => errorCode)).toEqual(Array(3).fill("account_closed"));

  await payByHand(staff, (await player.withdraw("100")).value.id);
  const login = { username: player.username, password: PASSWORD };
  expect((await site.visitor.call("POST /wps/session/login", login)).errorCode).toBe(
    "account_disabled",
  );
});

test("a restricted person is not asked to stake, and compliance releases the withdrawal", async () => {
  const name = "Ramil Ocampo";
  const player = await owing("1000", { payeeName: name, account: { holderName: name } });
  await bet(player, "20", "0");
  const unpaid = await player.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "100",
  });
  await listAsRestricted(name);
  expect(await overviewOf(player)).toMatchObject({ withdrawable: "980.00", conditions: [] });
  expect((await player.value(`GET /wps/relay/deposits/${unpaid.id}`)).status).toBe("cancelled");

  const { id } = (await player.withdraw("980")).value;
  const [cashier, officer] = [await newStaff(site, "cashier"), await newStaff(site, "compliance")];
  expect((await act(cashier, "withdrawals", id, "approve")).message).toBe(
    "This cannot be paid now: the player matches the restricted list, and compliance has not released it.",
  );
  const release = `POST /admin/api/restricted/withdrawals/${id}/release`;
  expect((await cashier.call(release, { reason })).status).toBe(403);
  expect((await officer.value("GET /admin/api/restricted/withdrawals")).list).toMatchObject([
    { id, amount: "980.00" },
  ]);
  await officer.value(release, { reason });
  expect((await payByHand(cashier, id)).value.status).toBe("paid");
});

test("a break cancels unpaid deposits, and none offers its payment page", async () => {
  const player = await site.newPlayer();
  const start = () =>
    player.value("POST /wps/relay/deposits", { method: "sandbox", amount: "100" });
  const unpaid = [await start(), await start()];
  await player.value("POST /wps/member/exclusion", { months: 6 });

  for (const { id } of unpaid) {
    expect(await player.value(`GET /wps/relay/deposits/${id}`)).toMatchObject({
      status: "cancelled",
      payUrl: null,
    });
    expect((await player.value(`GET /sandbox/payments/${id}`)).status).toBe("cancelled");
  }
});

test("an account cannot be closed while a transfer is being checked", async () => {
  const player = await site.newPlayer();
  await transfer(site, player, await addTransferMethod(staff), "500", "REF 445566");

  expect((await player.call("POST /wps/member/close", {})).message).toBe(
    "Your deposit of ₱500.00 by Bank transfer is still being checked. You can close the account once it has ended.",
  );
});

test("a revoked identity stops a waiting withdrawal, and accounts in a former name stop", async () => {
  const player = await readyPlayer(site, staff);
  const [waiting, approved] = [
    (await player.withdraw("100")).value.id,
    (await player.withdraw("200")).value.id,
  ];
  await act(staff, "withdrawals", approved, "approve");
  const tryBoth = async () => [
    (await act(staff, "withdrawals", waiting, "approve")).message,
    (await act(staff, "withdrawals", approved, "claim")).message,
  ];

  await revokeIdentity(player);
  expect(await tryBoth()).toEqual(
    Array(2).fill("This cannot be paid now: the player's identity is not verified."),
  );

  await verifyIdentity(site, player, { staff, payeeName: "Pedro Santos" });
  expect(await tryBoth()).toEqual(
    Array(2).fill("This cannot be paid now: the account is not in the player's verified name."),
  );
  expect((await overviewOf(player)).accounts).toEqual([]);
  expect((await player.withdraw("100")).errorCode).toBe("payout_account_former_name");
});

test("a pause, or a void that leaves a deposit unstaked, stops a waiting withdrawal", async () => {
  const player = await owing("1000");
  const roundId = await bet(player, "1000", "1000");
  const { id } = (await player.withdraw("1000")).value;
  const approve = async () => (await act(staff, "withdrawals", id, "approve")).message;

  await player.value("POST /wps/member/bankCard", walletAccount());
  expect(await approve()).toBe(
    "This cannot be paid now: a password, phone or payout account has just changed.",
  );

  await wait(25);
  const endings = new Map([[await reopen(roundId), "refund"]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
  expect(await approve()).toBe("This cannot be paid now: a deposit is no longer staked once.");
});

test("the activity statement adds up with an open bet and a deposit fee, and downloads", async () => {
  const player = await readyPlayer(site, staff, { deposit: "300" });
  await wait(8 * 24);
  await changeMethod(staff, "sandbox", { feeFixed: "10" });
  await player.deposit("1000");
  await changeMethod(staff, "sandbox", { feeFixed: "" });
  await bet(player, "100", "250");
  await bet(player, "40");
  await player.withdraw("200");

  expect(await player.value("GET /wps/member/statement?days=7")).toMatchObject({
    opening: "300.00",
    lines: [
      { item: "deposits", amount: "1000.00" },
      { item: "fees", amount: "-10.00" },
      { item: "withdrawals", amount: "-200.00" },
      { item: "stakes", amount: "-140.00" },
      { item: "payouts", amount: "250.00" },
    ],
    closing: "1200.00",
  });
  const headers = { authorization: `Bearer ${player.session.token}` };
  const file = await (
    await fetch(`${site.url}/wps/member/statement.csv?days=7`, { headers })
  ).text();
  expect(file).toContain("Deposit fees,-10.00");
  expect(file).toContain("Closing balance,1200.00");
});

test("a deposit that staff take back by an adjustment is no longer owed", async () => {
  const player = await owing("1000");
  const { id } = await player.value("GET /wps/member/info");
  const adjustment = { direction: "take", amount: "1000", reason };
  await staff.value(`POST /admin/api/players/${id}/adjustments`, adjustment);

  await player.deposit("200");
  await bet(player, "200", "200");

  expect(await withdrawableOf(player)).toBe("200.00");
});

test("a player whose own limit is used up is not asked to stake", async () => {
  const player = await owing("1000");
  await limit(player, "loss", "month", "10");
  await bet(player, "9", "0");
  expect(await withdrawableOf(player)).toBe("0.00");

  await bet(player, "1", "0");

  expect(await withdrawableOf(player)).toBe("990.00");
});
