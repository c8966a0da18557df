import { afterAll, describe, expect, test } from "vitest";
import { pesos, sumOf } from "#maths/money";
import { applyPaymentReport } from "#modules/business/cashier";
import { playerOf } from "#test/client";
import { siteForSuite, startSite } from "#test/site";

const times = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)));

describe.each([
  ["one server on PostgreSQL", "postgres", false],
  ["two servers on one PostgreSQL", "postgres", true],
  ["the embedded database", "embedded", false],
])("with %s", async (_, engine, isShared) => {
  const site = await siteForSuite({ engine });
  const second = isShared ? await startSite({ env: site.environment }) : site;
  if (isShared) afterAll(second.stop);
  const tabOf = (player, index) => playerOf((index % 2 ? site : second).url, player.session);
  const openDeposit = (player) =>
    player.value("POST /wps/relay/deposits", { method: "sandbox", amount: "400" });

  test("the same bet sent 20 times at once moves money once and has one result", async () => {
    const player = await site.newPlayer({ deposit: "1000" });

    const replies = await times(20, (index) => tabOf(player, index).rollDice("100", "one-tap"));

    const [{ value }] = replies;
    expect(replies.map((reply) => reply.value)).toEqual(Array(20).fill(value));
    expect(await player.balance()).toBe(value.outcome > 50 ? "1098.00" : "900.00");
    expect((await player.value("GET /wps/member/records/bets")).list).toHaveLength(1);
    expect((await player.rollDice("101", "one-tap")).status).toBe(409);
  });

  test("a bet's key answers as it first did after later bets, and serves no other call", async () => {
    const player = await site.newPlayer({ deposit: "1000" });
    const first = await player.rollDice("100", "first");
    await player.rollDice("7", "second");
    const deposit = (key) =>
      player.call(
        "POST /wps/relay/deposits",
        { method: "sandbox", amount: "400" },
        { "idempotency-key": key },
      );

    expect((await tabOf(player, 0).rollDice("100", "first")).value).toEqual(first.value);
    expect((await deposit("first")).errorCode).toBe("retry_key_reused");
    expect((await deposit("third")).status).toBe(200);
    expect((await player.rollDice("100", "third")).errorCode).toBe("retry_key_reused");
  });

  test("fifty parallel bets never overdraw", async () => {
    const player = await site.newPlayer({ deposit: "100" });

    const replies = await times(50, (index) =>
      tabOf(player, index).rollDice("30", `bet-${index}`, { over: 90 }),
    );

    const rounds = replies.filter((reply) => reply.success).map((reply) => reply.value);
    for (const reply of replies) expect([200, 422]).toContain(reply.status);
    expect(rounds.length).toBeGreaterThanOrEqual(3);
    expect(new Set(rounds.map((round) => round.nonce)).size).toBe(rounds.length);
    let balance = pesos("100");
    for (const round of rounds.toSorted((first, next) => first.nonce - next.nonce)) {
      expect(balance).toBeGreaterThanOrEqual(pesos("30"));
      balance = sumOf([balance, -pesos("30"), pesos(round.payout)]);
    }
    expect(pesos(await player.balance())).toBe(balance);
  });

  test("a callback that arrives ten times in parallel credits once", async () => {
    const player = await site.newPlayer();
    const { id } = await openDeposit(player);
    expect(await player.balance()).toBe("0.00");

    await times(10, (index) => tabOf(player, index).value(`POST /sandbox/payments/${id}/pay`));

    expect(await player.balance()).toBe("400.00");
  });

  test("a payment reported as failed and then as paid is credited", async () => {
    const player = await site.newPlayer();
    const { id } = await openDeposit(player);
    const payment = { provider: "sandbox", reference: id, providerId: id, currency: "PHP" };
    const report = (result) =>
      applyPaymentReport(site.platform, { ...payment, result, amount: pesos("400") });

    expect(await report("fail")).toEqual({ status: "failed" });
    expect(await report("pay")).toEqual({ status: "paid" });
    expect(await player.balance()).toBe("400.00");
  });

  test("an unpaid deposit expires, and a late payment is still booked", async () => {
    const player = await site.newPlayer();
    const { id, expiresAt } = await openDeposit(player);
    const statusAt = async (moment) => {
      site.clock.set(new Date(moment));
      await site.platform.jobs.runNow("expire-deposits");
      site.clock.set(new Date());
      return (await player.value(`GET /wps/relay/deposits/${id}`)).status;
    };

    expect(await statusAt(Date.parse(expiresAt) - 1)).toBe("pending");
    expect(await statusAt(expiresAt)).toBe("expired");
    await player.value(`POST /sandbox/payments/${id}/pay`);
    expect(await statusAt(expiresAt)).toBe("paid");
    expect(await player.balance()).toBe("400.00");
    expect(await site.ledgerProblems()).toEqual([]);
  });
});
