import { randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { closeRounds } from "#modules/betting/wagers";
import { makeTemporaryPassword, resetPasswordByStaff } from "#modules/people/members";
import { DAY, MINUTE } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD, registration } from "#test/client";
import { submitIdentity, verifyIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { sendDueBroadcasts } from "../../src/server/modules/business/audiences/broadcasts.ts";
import { payByHand, readyPlayer } from "../cashier/support.ts";
import { booksOf, credit } from "../money/books.ts";
import { limit, logInAgain, publicIdOf, tryDeposit } from "./support.ts";

const site = await siteForSuite({ engine: "embedded" });
const { bet, post } = booksOf(site);
const exclude = (player, months = 6) => player.call("POST /wps/member/exclusion", { months });
const timeOut = (player, days) => player.call("POST /wps/member/timeout", { days });

beforeEach(() => site.clock.set("2027-08-31T04:00:00Z"));

test("exclusion stops bets, deposits, bonuses and transfers in, but not settling or taking money out", async () => {
  const owner = await newStaff(site);
  const [player, friend] = [
    await readyPlayer(site, owner, { deposit: "850", waived: false }),
    await site.newPlayer({ deposit: "100" }),
  ];
  const [id, friendId] = [await site.memberIdOf(player), await site.memberIdOf(friend)];
  const otherPhone = await logInAgain(site, player);
  const open = await bet(id, "100");
  const told = [];
  site.platform.outbox.consume("member.excluded", async (_, events) => void told.push(...events));

  expect((await exclude(player)).value).toEqual({ until: "2028-02-29T04:00:00.000Z" });

  expect(await otherPhone.rollDice("1")).toMatchObject({
    status: 403,
    message: "You are self-excluded until 29 Feb 2028, 12:00 PM. You can still withdraw.",
  });
  expect((await bet(id, "1")).code).toBe("self_excluded");
  expect((await tryDeposit(otherPhone)).errorCode).toBe("self_excluded");
  const bonus = { ...credit(id, pesos("5"), "bonus", "bonuses"), kind: "bonus" };
  expect((await post([id], bonus)).code).toBe("gifts_barred");
  const lines = [
    { account: "cash", memberId: friendId, amount: -pesos("5") },
    { account: "cash", memberId: id, amount: pesos("5") },
  ];
  expect((await post([id, friendId], { kind: "deposit", reference: "gift", lines })).code).toBe(
    "gifts_barred",
  );

  const endings = new Map([[BigInt(open.roundId), { outcome: 1, payout: pesos("150") }]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
  await payByHand(owner, (await player.withdraw("750")).value.id);
  expect(await player.wallet()).toMatchObject({ cash: "150.00", held: "0.00" });
  expect((await player.value("GET /wps/member/statement")).withdrawals).toBe("750.00");
  await site.platform.outbox.drain();
  expect(told).toEqual([{ memberId: String(id) }]);
});

test("neither a shorter break, a password reset nor a reopening ends an exclusion", async () => {
  const [player, staff] = [await site.newPlayer(), await newStaff(site)];
  const [id, path] = [
    await site.memberIdOf(player),
    `/admin/api/players/${await publicIdOf(player)}`,
  ];
  await exclude(player, 12);

  expect((await exclude(player, 6)).errorCode).toBe("break_not_longer");
  expect((await timeOut(player, 1)).errorCode).toBe("break_not_longer");
  expect((await exclude(player, 7)).message).toBe(
    "Choose one of these lengths, in months: 6, 12, 60.",
  );
  expect((await staff.call(`POST ${path}/exclusion`, { months: 1, reason: "Asked" })).status).toBe(
    409,
  );
  await player.value("POST /wps/member/close", {});
  await staff.value(`POST ${path}/reopen`, { reason: "Asked" });
  const { password: temporary, passwordHash } = await makeTemporaryPassword();
  await inTransaction(site.db, (tx) => resetPasswordByStaff(site.platform, tx, id, passwordHash));

  const again = await logInAgain(site, player, temporary);
  expect((await again.value("GET /wps/member/saferPlay")).break).toEqual({
    kind: "exclusion",
    until: "2028-08-31T04:00:00.000Z",
  });
});

test("a time-out lasts 1 to 42 days, and ends by itself at its moment", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const id = await site.memberIdOf(player);
  expect([(await timeOut(player, 0)).status, (await timeOut(player, 43)).status]).toEqual([
    400, 400,
  ]);
  await timeOut(player, 1);

  site.clock.advance(DAY - 1);
  expect((await bet(id, "1")).code).toBe("on_time_out");
  site.clock.advance(1);
  expect((await bet(id, "1")).stake).toBe("1.00");
});

test("marketing is opt-in, and a queued message skips whoever has since excluded themselves", async () => {
  const staff = await newStaff(site, "marketing");
  const players = [await site.newPlayer(), await site.newPlayer(), await site.newPlayer()];
  const [willing, excluded] = players;
  const consent = (player) => player.call("PUT /wps/member/saferPlay", { acceptsMarketing: true });
  await Promise.all([consent(willing), consent(excluded)]);
  const usernames = players.map(({ username }) => username).join(" ");
  for (const [title, isMarketing] of [
    ["Offer", true],
    ["Notice", false],
  ]) {
    const message = { audience: "list", usernames, title, isMarketing, body: "Text" };
    const sendAt = "2027-08-31T04:05:00Z";
    await staff.value("POST /admin/api/broadcasts", {
      ...message,
      sendAt,
      messageKey: randomUUID(),
    });
  }

  await exclude(excluded);
  expect((await consent(excluded)).errorCode).toBe("self_excluded");
  site.clock.advance(5 * MINUTE);
  await sendDueBroadcasts(site.platform);

  const inboxes = await Promise.all(players.map((player) => player.value("GET /wps/relay/inbox")));
  expect(inboxes.map(({ list }) => list.map(({ title }) => title).sort())).toEqual([
    ["Notice", "Offer"],
    ["Notice"],
    ["Notice"],
  ]);
});

test("a player on a break is shown notices, but no pop-up or promotion", async () => {
  const item = {
    groupName: "",
    title: "Hello",
    body: "",
    audience: "members",
    startsAt: site.clock.now(),
  };
  const items = ["B", "PL", "PR", "PU"].map((type) => ({ ...item, type }));
  await site.db.insertInto("contents").values(items).execute();
  const player = await site.newPlayer();
  async function typesShown() {
    const { list } = await player.value("GET /wps/relay/announcements?types=B,PU,PR,PL");
    return [...new Set(list.map(({ type }) => type))].sort();
  }
  expect(await typesShown()).toEqual(["B", "PL", "PR", "PU"]);

  await timeOut(player, 1);

  expect(await typesShown()).toEqual(["PL"]);
});

test("an excluded player's number and ID are refused to any other account, however they are typed", async () => {
  const player = await site.newPlayer({ mobileNum: "0917 123 4567" });
  await verifyIdentity(site, player, { idNumber: "N01-23-456789" });
  await exclude(player);

  const again = registration({ mobileNum: "+63 917-123-4567" });
  expect(await site.visitor.call("PUT /wps/member/register", again)).toMatchObject({
    errorCode: "mobile_barred",
    field: "mobileNum",
  });
  const sent = await submitIdentity(site, await site.newPlayer(), { idNumber: " n01 23 456789" });
  expect(sent).toMatchObject({ errorCode: "id_number_barred", field: "idNumber" });
});

test("closing an account waits for open bets, asks about the balance, and ends its sessions once it is empty", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const open = await bet(await site.memberIdOf(player), "40");
  const close = (body = {}) => player.call("POST /wps/member/close", body);
  expect((await close({ leavesBalance: true })).errorCode).toBe("close_with_money_pending");
  const endings = new Map([[BigInt(open.roundId), "refund"]]);
  await inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));

  expect((await close()).data).toEqual({ balance: "100.00", link: "/m/withdraw" });
  expect((await close({ leavesBalance: true })).success).toBe(true);

  expect((await player.rollDice("1")).errorCode).toBe("account_closed");

  const empty = await site.newPlayer();
  await empty.value("POST /wps/member/close", {});
  expect((await empty.rollDice("1")).status).toBe(401);
  const login = { type: "username", username: empty.username, password: PASSWORD };
  expect((await site.visitor.call("POST /wps/session/login", login)).success).toBe(false);
  expect(await site.ledgerProblems()).toEqual([]);
});

test("the statement and the copy of a player's data hold their own figures, and no secret", async () => {
  const player = await site.newPlayer({ deposit: "500" });
  const id = await site.memberIdOf(player);
  await bet(id, "100", { payout: "30" });
  await bet(id, "20", { payout: "0" });
  await limit(player, "loss", "day", "300");
  await site.platform.outbox.drain();

  expect(await player.value("GET /wps/member/statement?days=7")).toMatchObject({
    opening: "0.00",
    closing: "410.00",
    deposits: "500.00",
    withdrawals: "0.00",
    stakes: "120.00",
    payouts: "30.00",
    net: "-90.00",
    rounds: 2,
    daysPlayed: 1,
  });
  const headers = { authorization: `Bearer ${player.session.token}` };
  const text = await (await fetch(`${site.url}/wps/member/data.json`, { headers })).text();
  const copy = JSON.parse(text);
  expect(copy).toMatchObject({
    account: { username: player.username, birthday: "1990-05-17" },
    saferPlay: [{ detail: "Set a loss limit of ₱300.00 a day" }],
    deposits: [{ amount: "500.00", status: "paid" }],
    bets: [{ stake: "100.00", payout: "30.00" }, { stake: "20.00" }],
  });
  expect(copy.transactions.at(-1)).toMatchObject({ kind: "round", balanceAfter: "410.00" });
  expect(text).not.toMatch(/argon|hash/i);
});
