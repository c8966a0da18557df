import { setTimeout } from "node:timers/promises";
import { afterAll, afterEach, expect, test } from "vitest";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, signInStaff } from "#test/staff";
import { startServer } from "../../scripts/built-command.ts";
import { act, newVoucherCodes, readyPlayer } from "./support.ts";

// This process is one server, and the built command is another, on the same PostgreSQL.
const site = await siteForSuite();
const other = await startServer(["--no-rate-limits"], {
  DATABASE_URL: site.environment.DATABASE_URL,
});
afterAll(() => other.stop());
afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

const here = await newStaff(site);
const there = await signInStaff(other, {
  username: (await newStaff(site, "cashier")).username,
  password: PASSWORD,
});
const tabOf = (player, index = 1) => playerOf((index % 2 ? other : site).url, player.session);
const times = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)));
const successes = (replies) => replies.filter(({ success }) => success);

test("with ₱1,000, of a withdrawal of ₱800 and a losing bet of ₱300 at once, exactly one succeeds", async () => {
  for (let round = 0; round < 3; round += 1) {
    const player = await readyPlayer(site, here);
    // The withdrawal first checks a password, so the bet starts a little later each time.
    const bet = setTimeout(round * 40).then(() =>
      tabOf(player, round).rollDice("300", "bet", { over: 97 }),
    );
    const replies = await Promise.all([player.withdraw("800", {}, tabOf(player, round + 1)), bet]);

    if (replies[1].value?.outcome > 97) continue;
    expect(successes(replies)).toHaveLength(1);
    expect(await player.balance()).toBe(replies[0].success ? "200.00" : "700.00");
  }
});

test("four withdrawals of ₱400 at once hold ₱800", async () => {
  const player = await readyPlayer(site, here);
  const replies = await times(4, (index) => player.withdraw("400", {}, tabOf(player, index)));

  expect(successes(replies)).toHaveLength(2);
  expect(await player.wallet()).toMatchObject({ cash: "200.00", held: "800.00" });
});

test("when two cashiers approve while the player cancels, one transition wins", async () => {
  const player = await readyPlayer(site, here);
  for (let round = 0; round < 4; round += 1) {
    const { id } = (await player.withdraw("100")).value;
    const replies = await Promise.all([
      tabOf(player, round).call(`POST /wps/transaction/withdraw/${id}/cancel`),
      act(here, "withdrawals", id, "approve"),
      act(there, "withdrawals", id, "approve"),
    ]);

    expect(successes(replies)).toHaveLength(1);
    expect(await player.statusOf(id)).toBe(replies[0].success ? "cancelled" : "approved");
  }
});

test("when two cashiers claim one payout, one is shown the account", async () => {
  const player = await readyPlayer(site, here);
  const { id } = (await player.withdraw("100")).value;
  await act(here, "withdrawals", id, "approve");

  const replies = await Promise.all(
    [here, there].map((staff) => act(staff, "withdrawals", id, "claim")),
  );

  const views = await Promise.all(
    [here, there].map((staff) => staff.value(`GET /admin/api/withdrawals/${id}`)),
  );
  expect(successes(replies)).toHaveLength(1);
  expect(views.filter(({ payTo }) => payTo)).toHaveLength(1);
});

test("under a daily limit of ₱1,000, two of five deposits of ₱400 are accepted, and the rest told that ₱200 is left", async () => {
  const player = await site.newPlayer();
  await player.value("PUT /wps/member/limits", { kind: "deposit", period: "day", amount: "1000" });

  const replies = await times(5, (index) =>
    tabOf(player, index).call("POST /wps/relay/deposits", { method: "sandbox", amount: "400" }),
  );

  expect(successes(replies)).toHaveLength(2);
  for (const { success, message } of replies) if (!success) expect(message).toContain("₱200.00");
});

test("a callback that reaches both servers ten times credits once, and counts once toward turnover", async () => {
  const player = await site.newPlayer();
  const { id } = await player.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "400",
  });

  await times(10, (index) => tabOf(player, index).value(`POST /sandbox/payments/${id}/pay`));

  const { cash, conditions } = await player.value("GET /wps/transaction/withdraw");
  expect([cash, conditions.at(-1).values.left]).toEqual(["400.00", "₱400.00"]);
});

test("a batch of vouchers that is asked for six times at once, under one key, is made once", async () => {
  const batch = { name: "Fair", amount: "100", count: 200, validDays: 1 };

  const replies = await times(6, () =>
    here.call("POST /admin/api/vouchers", batch, { "idempotency-key": "one-batch" }),
  );

  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 200]);
  expect(new Set(replies.map(({ value }) => value.id)).size).toBe(1);
});

test("a voucher that four players enter at once pays one", async () => {
  const [code] = (await newVoucherCodes(here, "500")).codes;
  const players = await times(4, () => site.newPlayer());

  await times(4, (index) =>
    tabOf(players[index], index).call("POST /wps/relay/vouchers", { code }),
  );

  expect((await times(4, (index) => players[index].balance())).sort()).toEqual([
    "0.00",
    "0.00",
    "0.00",
    "500.00",
  ]);
});
