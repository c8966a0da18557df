import fc from "fast-check";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { pesos, sumOf } from "#maths/money";
import { saveSettings } from "#modules/base/settings";
import { closeRounds, reverseRounds } from "#modules/betting/wagers";
import { alertSettings } from "#modules/desks/compliance";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD, registration } from "#test/client";
import { verifyIdentity } from "#test/identity";
import { givePaymentPassword, PAYMENT_PASSWORD, waive } from "../cashier/support.ts";
import { agentSite, dividend } from "./support.ts";

const world = await agentSite("2027-03-01T12:00:00");
const { site, topAgent, subAgent, recruit, move, bet, overview } = world;

function lose(roundId: bigint) {
  const endings = new Map([[roundId, { outcome: null, payout: 0n }]]);
  return inTransaction(site.db, (tx) => closeRounds(site.platform, tx, endings));
}

test("an agent reads and changes only its own team, and sees no contact details", async () => {
  const [agent, rival] = [await topAgent(0.5), await topAgent(0.5)];
  const sub = await subAgent(agent, 0.3);
  const { username } = await recruit(sub, { mobileNum: "09175550199" });

  const found = await agent.value(`GET /wps/agent/downlines?username=${username.toUpperCase()}`);
  expect(found.list).toMatchObject([{ username, upline: sub.username }]);
  expect(JSON.stringify(found)).not.toContain("5550199");
  expect((await overview(agent, `under=${sub.username}`)).path).toEqual([
    agent.username,
    sub.username,
  ]);
  expect((await rival.value(`GET /wps/agent/downlines?username=${username}`)).list).toEqual([]);

  const body = { username, rates: {}, amount: "1", paymentPassword: "", terms: dividend(10) };
  for (const route of [
    "downline/promote",
    "updateDownlineRebates",
    "transferDownline",
    "contracts",
  ]) {
    for (const caller of [agent, rival])
      expect((await caller.call(`POST /wps/agent/${route}`, body)).errorCode, route).toBe(
        "not_direct_downline",
      );
  }
  for (const route of ["team/overview", "downlines"]) {
    expect((await rival.call(`GET /wps/agent/${route}?under=${sub.username}`)).errorCode).toBe(
      "not_in_team",
    );
    expect((await sub.call(`GET /wps/agent/${route}?under=${agent.username}`)).errorCode).toBe(
      "not_in_team",
    );
  }
  const player = await site.newPlayer();
  for (const route of ["affiliate", "team/overview", "downlines", "contracts", "statements"])
    expect((await player.call(`GET /wps/agent/${route}`)).errorCode).toBe("agents_only");
  const raise = { username: sub.username, rates: { arcade: 0.51 } };
  expect((await agent.call("POST /wps/agent/updateDownlineRebates", raise)).errorCode).toBe(
    "rate_above_upline",
  );
});

test("a created member can do nothing until they have set a password and confirmed age and terms", async () => {
  const agent = await topAgent();
  const create = (caller = agent) =>
    caller.call("POST /wps/agent/downline", { username: " Juan88 " });
  const links = [await create(), await create()].map(({ value }) =>
    Object.fromEntries(new URL(value.url).searchParams),
  );
  const activate = (changes = {}) =>
    site.visitor.call(
      "PUT /wps/member/register/activate",
      registration({ ...links[1], ...changes }),
    );
  const logIn = () =>
    site.visitor.call("POST /wps/session/login", { username: "juan88", password: PASSWORD });

  expect((await create(await topAgent())).errorCode).toBe("username_taken");
  expect((await logIn()).success).toBe(false);
  expect(
    (await agent.call("POST /wps/agent/downline/promote", { username: "juan88" })).errorCode,
  ).toBe("downline_not_activated");
  expect((await activate({ birthday: "2015-01-01" })).errorCode).toBe("under_age");
  expect((await activate({ termsAccepted: false })).errorCode).toBe("terms_not_accepted");
  expect((await activate({ username: agent.username })).errorCode).toBe("activation_ended");
  expect((await activate(links[0])).errorCode).toBe("activation_ended");
  expect((await activate()).value.userName).toBe("juan88");
  expect((await activate()).errorCode).toBe("activation_ended");
  expect((await create()).errorCode).toBe("username_taken");
  expect((await logIn()).success).toBe(true);
});

test("a bet belongs to the team in which it was placed, and an excluded member earns nothing", async () => {
  const [first, second] = [await topAgent(0.5), await topAgent(0.5)];
  const player = await recruit(first, { deposit: "1000" });
  const placedEarlier = await bet(player, "100");
  site.clock.advance(1_000);
  await move(player, second);
  await bet(player, "200", "0");
  await lose(placedEarlier);
  const stillOpen = await bet(player, "400");
  await overview(first);
  await player.value("POST /wps/member/exclusion", { months: 6 });
  await lose(stillOpen);

  expect(await overview(first)).toMatchObject({ teamSize: 0, total: { rebate: "0.50" } });
  expect(await overview(second)).toMatchObject({ teamSize: 1, total: { rebate: "1.00" } });
  expect((await second.value("GET /wps/agent/downlines")).list).toMatchObject([
    { validBets: "200.00" },
  ]);
});

test("a reversal takes back what its bet earned, whatever has changed since", async () => {
  const agent = await topAgent(0.5);
  const sub = await subAgent(agent, 0.3);
  const player = await recruit(sub, { deposit: "7000" });
  const rebates = async () => [
    (await overview(agent)).total.rebate,
    (await overview(sub)).total.rebate,
  ];
  const early = await bet(player, "1000", "0");
  site.clock.advance(1_000);
  await world.setRates(agent, { arcade: 0.1 });
  const [late, onBreak] = [await bet(player, "2000", "0"), await bet(player, "4000")];
  expect(await rebates()).toEqual(["2.00", "5.00"]);

  site.clock.advance(1_000);
  await world.setRates(agent, { arcade: 0.8 });
  await player.value("POST /wps/member/exclusion", { months: 6 });
  await lose(onBreak);
  expect(await rebates()).toEqual(["2.00", "5.00"]);
  const grounds = { reason: "Void", author: "test" };
  await inTransaction(site.db, (tx) =>
    reverseRounds(site.platform, tx, [early, late, onBreak], grounds),
  );
  expect(await rebates()).toEqual(["0.00", "0.00"]);
});

test("a transfer is a withdrawal for the agent and a deposit for the receiver", async () => {
  await saveSettings(site.platform, alertSettings, { largeAmount: 1_000 });
  const agent = await topAgent(0, { deposit: "1000" });
  await agent.deposit("1000");
  const player = await recruit(agent);
  const send = (amount: string, key = crypto.randomUUID(), paymentPassword = PAYMENT_PASSWORD) =>
    agent.call(
      "POST /wps/agent/transferDownline",
      { username: player.username, amount, paymentPassword },
      { "idempotency-key": key },
    );

  await givePaymentPassword(site, agent);
  expect((await send("100")).errorCode).toBe("identity_required");
  await verifyIdentity(site, agent, { staff: world.staff });
  expect((await send("100")).message).toBe(
    "₱2,000.00 of your deposits has not been staked once, so you can send ₱0.00 now.",
  );
  await waive(world.staff, agent);
  expect((await send("100", undefined, "000000")).errorCode).toBe("payment_password_wrong");
  expect((await send("50000.01")).errorCode).toBe("member_transfer_too_large");
  const { leftToday } = await agent.value("GET /wps/transaction/withdraw");

  await player.value("PUT /wps/member/limits", { kind: "deposit", period: "day", amount: "1500" });
  const sent = await Promise.all([1, 2, 3].map(() => send("₱1,200", "same-key-1")));
  expect(sent.map(({ value }) => value.amount)).toEqual(Array(3).fill("1200.00"));
  expect([await agent.balance(), await player.balance()]).toEqual(["800.00", "1200.00"]);
  expect((await send("301")).message).toBe("This member cannot receive this transfer now.");
  expect(
    (await player.call("POST /wps/relay/deposits", { method: "sandbox", amount: "301" })).success,
  ).toBe(false);
  expect((await player.value("GET /wps/transaction/withdraw")).withdrawable).toBe("0.00");
  expect(
    pesos(leftToday) - pesos((await agent.value("GET /wps/transaction/withdraw")).leftToday),
  ).toBe(pesos("1200"));

  await site.platform.outbox.drain();
  const alerts = await site.db
    .selectFrom("complianceAlerts")
    .select("detail")
    .where("kind", "=", "large")
    .orderBy("id")
    .execute();
  expect(alerts.map(({ detail }) => detail)).toEqual([
    "A withdrawal of ₱1,200.00, above ₱1,000.00.",
    "A deposit of ₱1,200.00, above ₱1,000.00.",
  ]);
  await player.value("POST /wps/member/exclusion", { months: 6 });
  expect((await send("1")).errorCode).toBe("member_transfer_not_received");
  expect(await site.ledgerProblems()).toEqual([]);
});

test("under any moves and rates, run at once, the tree has no cycle and a bet's rebates stay within the top rate", async () => {
  const agents = await Promise.all([1, 2, 3, 4, 5].map(() => topAgent(0, { deposit: "5000" })));
  const place = fc.nat(agents.length - 1);
  const change = fc.oneof(
    fc.record({ who: place, under: fc.nat(agents.length) }),
    fc.record({ who: place, rate: fc.nat(80) }),
  );
  const earned = async () =>
    sumOf(
      (await Promise.all(agents.map((agent) => overview(agent)))).map(({ total }) =>
        pesos(total.rebate),
      ),
    );
  let deepest = 0;

  const property = fc.asyncProperty(
    fc.array(change, { minLength: 4, maxLength: 8 }),
    async (changes) => {
      site.clock.advance(1_000);
      const replies = await Promise.all(
        changes.map(({ who, under, rate }) =>
          rate === undefined
            ? move(agents[who], agents[under])
            : world.setRates(agents[who], { arcade: rate / 100 }),
        ),
      );
      for (const { errorCode } of replies)
        expect([undefined, "team_cycle", "rate_above_upline"]).toContain(errorCode);

      const rows = await Promise.all(
        agents.map(
          async ({ username }) =>
            (await world.staff.value(`GET /admin/api/agents?username=${username}`)).list[0],
        ),
      );
      const lineOf = (row, depth = 0) => {
        expect(depth).toBeLessThan(agents.length);
        return row.upline
          ? [
              row,
              ...lineOf(
                rows.find(({ username }) => username === row.upline),
                depth + 1,
              ),
            ]
          : [row];
      };
      const before = await earned();
      let expected = 0n;
      for (const [index, row] of rows.entries()) {
        const line = lineOf(row);
        deepest = Math.max(deepest, line.length);
        expect(row.teamSize).toBe(rows.filter((other) => lineOf(other).includes(row)).length - 1);
        expect(row.rates.arcade).toBeLessThanOrEqual((line[1] ?? row).rates.arcade);
        await bet(agents[index], "100", "0");
        if (line.length > 1) expected += pesos(line.at(-1).rates.arcade.toFixed(2));
      }
      expect((await earned()) - before).toBe(expected);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 10, endOnFailure: true });
  expect(deepest).toBeGreaterThan(1);
});

test("in any order of bets, days and parallel settlements, each period is paid once", async () => {
  await world.travel("2027-03-02T00:02:00");
  const agent = await topAgent(0.5);
  const player = await recruit(agent, { deposit: "50000" });
  const settle = () => site.platform.jobs.runNow("settle-commissions");
  let bets = 0;

  const property = fc.asyncProperty(
    fc.array(fc.constantFrom("bet", "bet", "settle", "day"), { maxLength: 6 }),
    async (steps) => {
      await Promise.all(
        steps.map((step) => {
          if (step === "day") return site.clock.advance(86_400_000);
          bets += Number(step === "bet");
          return step === "bet" ? bet(player, "200", "0") : settle();
        }),
      );
      site.clock.advance(86_400_000);
      await Promise.all([settle(), settle(), settle()]);
      const { rows } =
        await sql`select cash from wallets where member_id = ${await site.memberIdOf(agent)}`.execute(
          site.db,
        );
      expect(rows).toEqual([{ cash: pesos(String(bets)) }]);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 10, endOnFailure: true });
  expect(await site.ledgerProblems()).toEqual([]);
});
