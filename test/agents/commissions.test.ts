import { describe, expect, test } from "vitest";
import { reverseRounds } from "#modules/betting/wagers";
import { inTransaction } from "#platform/database/sql";
import { act, join, publish, rewardsOf } from "../promotions/support.ts";
import { agentSite, dividend, salary, tier } from "./support.ts";

describe.each(["postgres", "embedded"])(
  "the worked example of docs/agents.md, on %s",
  async (engine) => {
    const world = await agentSite("2027-02-28T23:30:00", { engine });
    const { site, topAgent, subAgent, recruit, agree, bet, travel, settle, statements } = world;

    test("gives the rebates, salaries and dividend that were worked by hand", async () => {
      const ana = await topAgent(0.5);
      const ben = await subAgent(ana, 0.3);
      const cora = await subAgent(ben, 0.1);
      await agree(ana, salary("daily", [tier(10_000, 1, 0.1), tier(50_000, 3, 0.2)]));
      const hourly = await agree(ana, salary("hourly", [tier(20_000, 2, 0.05)], { cap: 20 }));
      await agree(ana, dividend(30, { feePercent: 10 }));
      await agree(ben, salary("daily", [tier(10_000, 2, 0.1), tier(40_000, 3, 0.15)]), ana);
      await agree(cora, salary("daily", [tier(10_000, 1, 0.05)]), ben);

      await travel("2027-03-01T14:10:00");
      const pia = await recruit(ana, { deposit: "10000" });
      await bet(pia, "10000", "4000");
      await bet(await recruit(ben, { deposit: "20000" }), "20000", "15000");
      await bet(await recruit(cora, { deposit: "30000" }), "30000", "21000");
      await join(
        pia,
        await publish(world.staff, {
          trigger: "join",
          reward: "amount",
          amount: "100",
          turnover: 0,
        }),
      );
      await act(pia, "claim", (await rewardsOf(site, pia))[0]);

      expect(await world.overview(ana)).toMatchObject({
        teamSize: 5,
        total: {
          validBets: "60000.00",
          revenue: "20000.00",
          rebate: "150.00",
          bonuses: "100.00",
          deposits: "60000.00",
          signUps: 5,
        },
        groups: [{ gameGroup: "arcade", rebate: "150.00" }],
      });
      expect((await ana.value("GET /wps/agent/downlines")).list).toMatchObject([
        { username: pia.username, validBets: "10000.00", revenue: "6000.00" },
        { username: ben.username, teamSize: 3, teamValidBets: "50000.00", rates: { arcade: 0.3 } },
      ]);

      await world.staff.value(`POST /admin/api/agents/contracts/${hourly}/end`, { reason: "Over" });
      await settle("2027-03-16T00:02:00");
      expect(await statements(ana)).toEqual([
        "rebate 150.00 paid",
        "daily 120.00 paid",
        "hourly 20.00 paid",
        "dividend 5238.00 waiting",
      ]);
      expect(await statements(ben)).toEqual(["rebate 120.00 paid", "daily 50.00 paid"]);
      expect(await statements(cora)).toEqual(["rebate 30.00 paid", "daily 15.00 paid"]);
      expect((await ben.value("GET /wps/agent/statements")).list.at(-1).lines).toMatchObject([
        { subAgent: null, gameGroup: "arcade", value: "20000.00", percent: 0.3 },
        { subAgent: cora.username, gameGroup: "arcade", value: "30000.00", percent: 0.2 },
      ]);
      expect((await ana.value("GET /wps/agent/statements")).list.at(-1).lines).toMatchObject([
        { subAgent: null, value: "10000.00", percent: 0.5 },
        { subAgent: ben.username, value: "50000.00", percent: 0.2 },
      ]);
      expect((await world.decide(ana)).filter(({ success }) => success)).toHaveLength(1);
      expect(await Promise.all([ana, ben, cora].map((agent) => agent.balance()))).toEqual([
        "5478.00",
        "155.00",
        "45.00",
      ]);
      expect(await site.ledgerProblems()).toEqual([]);
    });
  },
);

describe("contracts", async () => {
  const world = await agentSite("2027-02-28T12:00:00");
  const { site, topAgent, subAgent, recruit, offer, agree, bet, travel, settle, statements } =
    world;
  const answer = (agent, contractId: string, isAccepted = true) =>
    agent.call("POST /wps/agent/contracts/answer", { contractId, isAccepted });
  const [top, bystander] = [await topAgent(), await topAgent()];

  test.each([
    ["Cap: it must be more than zero.", salary("daily", [tier(0, 0, 0.1)], { cap: 0 })],
    ["Games: choose at least one kind.", salary("daily", [tier(0, 0, 0.1)], { groups: [] })],
    [
      "Tier 2: it must pay more than the tier before.",
      salary("daily", [tier(0, 0, 0.2), tier(9, 0, 0.1)]),
    ],
    [
      "Tier 2: it must ask for more than the tier before.",
      salary("daily", [tier(9, 5, 0.1), tier(90, 4, 0.2)]),
    ],
    ["Platform fee: it would leave no revenue.", dividend(30, { feePercent: 100 })],
  ])("impossible terms are refused: %s", async (message, terms) => {
    expect((await offer(top, terms)).message).toBe(message);
  });

  test("the VIP rebate, the agent's rebate and both salaries share 80% of each game's edge", async () => {
    const agent = await topAgent(0.4);
    await agree(agent, salary("daily", [tier(0, 0, 0.2)]));
    await offer(agent, salary("hourly", [tier(0, 0, 0.1)]));
    async function save(section: string, change) {
      const { value, version } = await world.staff.value(`GET /admin/api/settings/${section}`);
      return world.staff.call(`PUT /admin/api/settings/${section}`, {
        value: change(value),
        version,
      });
    }
    const { rates } = await world.overview(agent);
    const vip = (arcade: number) => () => ({
      levels: [{ name: "Gold", validBets: 0, reward: 0, rebates: { ...rates, arcade } }],
    });

    expect((await save("vip", vip(0.11))).data).toEqual({
      name: agent.username,
      group: "arcade",
      total: 0.81,
      limit: 0.8,
    });
    expect((await save("vip", vip(0.1))).success).toBe(true);
    const refused = [
      await world.setRates(agent, { arcade: 0.41 }),
      await world.setRates(agent, { slots: 1.61 }),
      await offer(agent, salary("hourly", [tier(0, 0, 0.11)])),
      await save("agents", ({ smallestEdges }) => ({
        smallestEdges: { ...smallestEdges, arcade: 0.99 },
      })),
    ];
    expect(refused.map(({ errorCode }) => errorCode)).toEqual(Array(4).fill("rates_above_ceiling"));
    expect((await world.setRates(agent, { slots: 1.6, poker: 40 })).success).toBe(true);
    await save("vip", () => ({ levels: [] }));
  });

  test("an offer that was edited, withdrawn or made to another cannot be accepted", async () => {
    const first = (await offer(top, dividend(30))).value.id;
    const second = (await offer(top, dividend(20))).value.id;
    expect((await answer(top, first)).errorCode).toBe("contract_changed");
    expect((await answer(bystander, second)).errorCode).toBe("contract_not_found");
    expect(
      (await top.call("POST /wps/agent/contracts/end", { contractId: second })).errorCode,
    ).toBe("contract_not_found");
    expect((await top.value("GET /wps/agent/contracts")).list).toMatchObject([
      { version: 2, state: "offered", terms: { tiers: [{ percent: 20 }] } },
      { version: 1, state: "replaced" },
    ]);
    expect(await top.value("GET /wps/member/info/funds/consolidated")).toEqual({
      dailysalreqtype: false,
      divtypecompperiodreq: true,
      contracthoursalreq: false,
    });

    await world.staff.value(`POST /admin/api/agents/contracts/${second}/end`, {
      reason: "Sent in error",
    });
    expect((await answer(top, second)).errorCode).toBe("contract_closed");
    await answer(top, (await offer(top, dividend(10))).value.id, false);
    expect((await top.value("GET /wps/member/info/funds/consolidated")).divtypecompperiodreq).toBe(
      false,
    );
  });

  test("a 30% dividend on −₱10,000 and then +₱25,000 pays ₱0 and then ₱4,500, once, across versions", async () => {
    const agent = await topAgent();
    await agree(agent, dividend(25));
    await travel("2027-03-10T12:00:00");
    const player = await recruit(agent, { deposit: "15000" });
    await bet(player, "1000", "11000");
    await agree(agent, dividend(30));
    await settle("2027-03-16T00:02:00");
    await bet(player, "25000", "0");
    await settle("2027-04-01T00:02:00");

    expect(await statements(agent)).toEqual([
      "dividend 0.00 nothing_due",
      "dividend 4500.00 waiting",
    ]);
    await world.decide(agent);
    await settle("2027-04-01T01:02:00");
    expect(await agent.balance()).toBe("4500.00");
  });

  test("bets at 23:59:59 and 00:00:00 in Manila are different salary days, and a new version waits for the next", async () => {
    const agent = await topAgent();
    const player = await recruit(agent, { deposit: "9000" });
    await agree(agent, salary("daily", [tier(0, 1, 0.1)]));
    await bet(player, "4000", "0");
    await travel("2027-04-02T23:59:59");
    await agree(agent, salary("daily", [tier(0, 1, 0.2)]));
    await bet(player, "1000", "0");
    await travel("2027-04-03T00:00:00");
    await bet(player, "3000", "0");
    await settle("2027-04-04T00:02:00");
    expect(await statements(agent)).toEqual(["daily 1.00 paid", "daily 6.00 paid"]);
  });

  test("an agent offers within its own rate, and its statement waits while its wallet is short", async () => {
    const agent = await topAgent();
    const sub = await subAgent(agent);
    const terms = salary("hourly", [tier(0, 1, 0.1)]);
    expect((await offer(sub, terms, agent)).errorCode).toBe("contract_needs_own");
    await agree(agent, salary("hourly", [tier(900_000, 1, 0.1)]));
    expect((await offer(sub, salary("hourly", [tier(0, 1, 0.11)]), agent)).message).toBe(
      "Tier 1: its rate is over your own 0.1%.",
    );
    expect((await offer(sub, terms)).errorCode).toBe("not_a_top_agent");
    const contractId = await agree(sub, terms, agent);

    await travel("2027-04-04T01:30:00");
    const player = await recruit(sub, { deposit: "9000" });
    await bet(player, "5000", "0");
    await agent.value("POST /wps/agent/contracts/end", { contractId });
    await settle("2027-04-04T02:02:00");
    expect(await statements(sub)).toEqual(["hourly 5.00 unpaid"]);
    await bet(player, "4000", "0");
    await agent.deposit("100");
    await settle("2027-04-04T03:02:00");
    expect(await statements(sub)).toEqual(["hourly 5.00 paid"]);
    expect(await agent.balance()).toBe("95.00");
  });

  test("a closed day never changes: a reversal and a late bet count in the open one", async () => {
    const agent = await topAgent(0.5);
    const player = await recruit(agent, { deposit: "9000" });
    const roundId = await bet(player, "2000", "0");
    await settle("2027-04-05T00:02:00");
    const grounds = { reason: "Void", author: "test" };
    await inTransaction(site.db, (tx) => reverseRounds(site.platform, tx, [roundId], grounds));
    await travel("2027-04-04T23:59:59");
    await bet(player, "1000", "0");
    await settle("2027-04-06T00:02:00");
    await bet(player, "3000", "0");
    await settle("2027-04-07T00:02:00");
    expect(await statements(agent)).toEqual([
      "rebate 10.00 paid",
      "rebate 0.00 nothing_due",
      "rebate 10.00 paid",
    ]);
  });

  test("a large statement waits for staff, and a rejected one is never paid", async () => {
    const agent = await topAgent(0.8);
    const player = await recruit(agent, { deposit: "50000" });
    for (const payout of ["50001", "50001", "0"]) await bet(player, "50000", payout);
    await settle("2027-04-08T00:02:00");
    await world.decide(agent, false);
    await settle("2027-04-08T01:02:00");
    expect(await statements(agent)).toEqual(["rebate 1200.00 rejected"]);
    expect(await agent.balance()).toBe("0.00");
    expect(await site.ledgerProblems()).toEqual([]);
  });
});
