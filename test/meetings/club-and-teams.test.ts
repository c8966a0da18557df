import { afterAll, expect, test } from "vitest";
import { forEachGroup } from "#maths/game-groups";
import { saveSettings } from "#modules/base/settings";
import { reverseRounds } from "#modules/betting/wagers";
import { referralSettings } from "#modules/business/referrals";
import { inTransaction } from "#platform/database/sql";
import { agentSite, dividend, salary, tier } from "../agents/support.ts";
import { newTable } from "../poker/support.ts";
import { rewardsOf } from "../promotions/support.ts";

const world = await agentSite("2027-03-01T12:00:00");
const { site, bet, recruit, statements, topAgent } = world;
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

const level = (name: string, validBets: number, reward: number, rate = 0) => ({
  name,
  validBets,
  reward,
  rebates: forEachGroup(() => rate),
});

async function editLevels(change) {
  const { value, version } = await world.staff.value("GET /admin/api/settings/vip");
  await world.staff.value("PUT /admin/api/settings/vip", {
    value: { levels: change(value.levels) },
    version,
  });
}

async function play(player, stake: string) {
  site.clock.advance(1);
  const roundId = await bet(player, stake, "0");
  await site.platform.outbox.drain();
  return roundId;
}

test("each VIP level pays once, whatever is inserted, renamed or removed", async () => {
  await editLevels(() => [
    level("Bronze", 0, 0),
    level("Silver", 100, 7),
    level("Gold", 300, 9),
    level("Jade", 500, 11),
  ]);
  const player = await site.newPlayer({ deposit: "1000" });
  await play(player, "100");
  await editLevels(([bronze, silver, ...rest]) => [
    bronze,
    level("Tin", 50, 1),
    { ...silver, name: "Argent", validBets: 150 },
    ...rest,
  ]);
  await play(player, "200");
  await editLevels(([bronze, , , , jade]) => [bronze, jade]);
  await play(player, "200");

  const rewards = (await rewardsOf(site, player)).map(({ title, amount }) => `${title} ${amount}`);
  expect(rewards.reverse()).toEqual(["Silver 7.00", "Tin 1.00", "Gold 9.00", "Jade 11.00"]);
});

test("a void takes back the VIP rebate that the bet earned, at the level of its time", async () => {
  await editLevels(() => [level("Bronze", 0, 0, 0.1), level("Silver", 1_000, 0, 0.5)]);
  const player = await site.newPlayer({ deposit: "5000" });
  const roundId = await play(player, "1000");
  await play(player, "2000");
  await editLevels(() => [level("Bronze", 0, 0, 0.2), level("Silver", 1_000, 0, 0.3)]);
  await play(player, "1000");
  const grounds = { reason: "Void", author: "test" };
  await inTransaction(site.db, (tx) => reverseRounds(site.platform, tx, [roundId], grounds));
  await site.platform.outbox.drain();

  expect(await player.value("GET /wps/member/vip")).toMatchObject({
    validBets: "3000.00",
    rebate: "13.00",
  });
  await editLevels(() => []);
});

test("an agent's own bets earn the upline its whole rate", async () => {
  const top = await topAgent(0.4);
  const sub = await world.subAgent(top, 0.25);
  await sub.deposit("200");
  await play(sub, "200");
  await world.settle("2027-03-02T00:02:00");

  expect([await statements(top), await statements(sub)]).toEqual([["rebate 0.80 paid"], []]);
});

test("an inviter who becomes an agent takes their friends along, and still earns for inviting them", async () => {
  await saveSettings(site.platform, referralSettings, {
    deposits: 100,
    validBets: 300,
    reward: 50,
  });
  const inviter = await site.newPlayer();
  const { code } = await inviter.value("GET /wps/member/referrals");
  const friend = await site.newPlayer({ affiliateCode: code, deposit: "500" });
  await play(friend, "100");
  site.clock.advance(1);
  await world.move(inviter, undefined, true);
  await play(friend, "200");
  await play(await recruit(inviter, { deposit: "500" }), "400");

  const { list } = await inviter.value("GET /wps/agent/downlines");
  expect(list.map(({ validBets }) => validBets)).toEqual(["400.00", "200.00"]);
  expect(await rewardsOf(site, inviter)).toMatchObject([{ source: "referral", payable: "50.00" }]);
});

test("rejecting a salary that an approved dividend deducted gives the agent a correction", async () => {
  const agent = await topAgent();
  await world.agree(agent, dividend(30));
  await world.agree(agent, salary("daily", [tier(0, 1, 0.8)], { cap: 5_000 }));
  await world.travel("2027-03-20T12:00:00");
  const player = await recruit(agent, { deposit: "50000" });
  for (const payout of ["50001", "49999", "0"]) await bet(player, "50000", payout);
  await world.settle("2027-04-01T00:02:00");
  await world.decide(agent);
  await world.decide(agent, false);
  await world.decide(agent);

  // 30% of 50,000 is 15,000. The salary was 0.8% of 150,000.
  expect(await statements(agent)).toEqual([
    "daily 1200.00 rejected",
    "dividend 14640.00 paid",
    "correction 360.00 paid",
  ]);
  expect(await agent.balance()).toBe("15000.00");
});

test("each poker hand's rake is revenue and a valid bet when it ends, with its players still seated", async () => {
  await world.travel("2027-04-30T23:50:00");
  const table = await newTable(site, world.staff);
  const [aces, kings] = [
    await site.newPlayer({ deposit: "500" }),
    await site.newPlayer({ deposit: "500" }),
  ];
  await table.buyIn(aces, "200");
  await table.buyIn(kings, "300");
  site.clock.set((await table.look(aces)).dueAt);
  await table.move(kings, "raise", "300");
  await table.move(aces, "call");
  for (const player of [aces, kings]) await table.setSeat(player, "sittingOut");
  const revenueOf = async (month: string) => {
    const statement = await world.staff.value(`GET /admin/api/reports/statement?month=${month}`);
    return [statement.total.grossRevenue, statement.differenceFromLedger];
  };
  expect(await revenueOf("2027-04")).toEqual(["20.00", "0.00"]);
  expect((await kings.value("GET /wps/member/vip")).validBets).toBe("10.00");

  await world.travel("2027-05-01T00:00:30");
  for (const player of [aces, kings]) await table.setSeat(player, "leaving");
  expect([await revenueOf("2027-04"), await revenueOf("2027-05")]).toEqual([
    ["20.00", "0.00"],
    ["0.00", "0.00"],
  ]);
  expect((await kings.value("GET /wps/member/vip")).validBets).toBe("10.00");
});
