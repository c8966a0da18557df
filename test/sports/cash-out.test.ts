import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forEachGroup } from "#maths/game-groups";
import { pesos } from "#maths/money";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { cashOutValue, pushPercentOf } from "#maths/sports/cash-out";
import { saveSettings } from "#modules/base/settings";
import { ownMoneyStakedSince } from "#modules/betting/play";
import { vipSettings } from "#modules/business/club";
import { sportsSettings } from "#modules/products/sports";
import { siteForSuite } from "#test/site";
import { join, publish, rewardsOf } from "../promotions/support.ts";
import { bet, deskOf, endingsOf } from "./support.ts";

const seed = Number(process.env.SEED ?? 1);
const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
await saveSettings(site.platform, vipSettings, {
  levels: [{ name: "Bronze", validBets: 0, reward: 0, rebates: forEachGroup(() => 0.5) }],
});
const weights = { ...USUAL_TERMS.weights, sports: 100 };
const BONUS = { trigger: "join", reward: "amount", amount: "100", maxStake: "1000", weights };

async function opening() {
  const desk = await deskOf(site);
  const startsAt = new Date(site.clock.now().getTime() + 900_000).toISOString();
  const [match, later] = [await desk.add(), await desk.add({ startsAt })];
  return { desk, match, later, player: await site.newPlayer({ deposit: "1000" }) };
}

function cashOut(player, { id }, amount: string, key: string = randomUUID()) {
  return player.call(
    "POST /wps/sports/cash-out",
    { betId: id, amount },
    { "idempotency-key": key },
  );
}

async function offerOf(player, { id }) {
  const { list } = await player.value("GET /wps/sports/bets");
  return list.find((each) => each.id === id).cashOutOffer;
}

async function countedFor(player) {
  await site.platform.outbox.drain();
  const memberId = await site.memberIdOf(player);
  const club = site.db
    .selectFrom("clubMembers")
    .select("validBets")
    .where("memberId", "=", memberId);
  return {
    validBets: (await club.executeTakeFirst())?.validBets ?? 0n,
    staked: await ownMoneyStakedSince(site.db, memberId, new Date(0)),
  };
}

test("an offer is paid once, to its owner, during a break too, and no result changes it", async () => {
  const { desk, match, player } = await opening();
  const placed = (await bet(player, "100", [match.legs["handicap home"]])).value;
  await player.value("POST /wps/member/timeout", { days: 1 });
  expect((await bet(player, "1", [match.legs["handicap home"]])).success).toBe(false);
  // An even chance of ₱190, less 2%.
  expect(await cashOut(player, placed, "93.00")).toMatchObject({
    errorCode: "cash_out_changed",
    data: { offer: "93.10" },
  });
  const stranger = await site.newPlayer();
  expect((await cashOut(stranger, placed, "93.10")).errorCode).toBe("sports_bet_not_found");

  const taps = await Promise.all(["a", "b"].map((key) => cashOut(player, placed, "93.10", key)));
  expect(taps.map(({ errorCode }) => errorCode).sort()).toEqual(["bet_not_open", undefined]);
  const again = await cashOut(player, placed, "93.10", taps[0].success ? "a" : "b");
  expect(again.value).toEqual({ id: placed.id, payout: "93.10", sumBalance: "993.10" });
  expect((await desk.read(match)).liability).toBe("0.00");

  for (const result of [{ home: 2, away: 0 }, { home: 0, away: 2 }, "void"]) {
    await desk.settle(match, result);
    expect(await endingsOf(player)).toEqual([["cashed_out", "93.10"]]);
  }
  expect(await player.balance()).toBe("993.10");
});

test("an accumulator cashes out between its matches, and follows a correction of the first", async () => {
  const { desk, match, later, player } = await opening();
  const legs = [match.legs["winner home"], later.legs["handicap home"]];
  const placed = (await bet(player, "100", legs)).value;
  site.clock.set(match.startsAt);
  expect(await offerOf(player, placed)).toBeNull();
  await desk.settle(match, { home: 1, away: 0 });
  await desk.enter(match, { home: 0, away: 1 });
  expect((await cashOut(player, placed, "186.20")).errorCode).toBe("cash_out_unavailable");
  await desk.act(desk.checker, "POST /discard", match);
  expect((await cashOut(player, placed, "186.20")).value.sumBalance).toBe("1086.20");

  await desk.settle(match, { home: 0, away: 1 });
  expect(await endingsOf(player)).toEqual([["lost", "0.00"]]);
  await desk.settle(match, "void");
  await desk.settle(later, { home: 0, away: 3 });
  expect(await endingsOf(player)).toEqual([["cashed_out", "93.10"]]);
  expect(await countedFor(player)).toEqual({ validBets: pesos("6.90"), staked: pesos("6.90") });
  expect(await site.ledgerProblems()).toEqual([]);
});

test("there is no offer on bonus money, a suspended market, or a stake that keeps a side within its cap", async () => {
  const { desk, match, later, player } = await opening();
  await desk.act(desk.trader, "PUT /cap", match, { liabilityCap: "100" });
  const offset = (await bet(player, "100", [match.legs["handicap away"]])).value;
  await bet(player, "200", [match.legs["handicap home"]]);
  expect((await cashOut(player, offset, "93.10")).errorCode).toBe("cash_out_unavailable");

  const held = (await bet(player, "650", [later.legs["handicap home"]])).value;
  await join(player, await publish(desk.trader, BONUS));
  const mixed = (await bet(player, "100", [later.legs["handicap home"]])).value;
  expect((await cashOut(player, mixed, "93.10")).errorCode).toBe("cash_out_bonus_stake");
  expect(await offerOf(player, held)).toBe("605.15");
  await desk.act(desk.trader, "PUT /suspension", later, { isSuspended: true });
  expect(await offerOf(player, held)).toBeNull();
});

test("a stake that was cashed out adds only its loss to a win on the same match", async () => {
  const { desk, match, player } = await opening();
  await bet(player, "10", [match.legs["winner away"]]);
  const placed = (await bet(player, "100", [match.legs["handicap home"]])).value;
  await cashOut(player, placed, "93.10");
  await desk.settle(match, { home: 0, away: 1 });
  expect(await countedFor(player)).toEqual({ validBets: pesos("16.90"), staked: pesos("16.90") });
});

test.each([
  ["football", "handicap", -0.5, "150.00"],
  ["football", "handicap", 0, "135.00"],
  ["football", "total", 2.75, "142.50"],
  ["basketball", "winner", 0, "150.00"],
  ["esports", "winner", 0, "125.00"],
] as const)(
  "a gain is paid only as far as no push takes it: %s %s %d",
  (sport, kind, line, offer) => {
    const pushPercent = pushPercentOf(sport, { kind, line });
    const leg = { taken: 300, present: 200, market: [200, 200], pushPercent };

    expect(cashOutValue(pesos("100"), [], [leg], 0)).toBe(pesos(offer));
  },
);

/** The odds of a market with these chances, at a margin from none upwards. */
const anyMarket = fc
  .tuple(
    fc.array(fc.integer({ min: 10, max: 50 }), { minLength: 2, maxLength: 3 }),
    fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 15 })),
  )
  .map(([chances, margin]) => {
    const whole = chances.reduce((total, chance) => total + chance);
    return chances.map((chance) => Math.floor((10_000 * whole) / (chance * (100 + margin))));
  });

test(`at unchanged prices no offer passes its stake (SEED=${seed})`, () => {
  const markets = fc.array(anyMarket, { minLength: 1, maxLength: 10 });
  const centavos = fc.bigInt(1n, 5_000_000n);
  const property = fc.property(centavos, markets, fc.nat(20), (count, all, fee) => {
    const stake = count * pesos("0.01");
    const legs = all.map((market) => ({
      taken: market[0],
      present: market[0],
      market,
      pushPercent: 30,
    }));
    expect(cashOutValue(stake, [], legs, fee)).toBeLessThanOrEqual(stake);
  });
  fc.assert(property, { seed, numRuns: 2_000 });
});

test(`betting and cashing out again and again earns no rebate, bonus or turnover for free (SEED=${seed})`, async () => {
  await saveSettings(site.platform, sportsSettings, { cashOutFeePercent: 0 });
  const desk = await deskOf(site);
  const offerId = await publish(desk.trader, BONUS);
  const twoWay = anyMarket.filter((market) => market.length === 2);
  const turn = fc.record({
    stake: fc.integer({ min: 1, max: 150 }),
    sides: fc.array(fc.constantFrom("over", "under"), { minLength: 1, maxLength: 2 }),
  });
  const turns = fc.array(turn, { minLength: 3, maxLength: 5 });

  const property = fc.asyncProperty(twoWay, turns, async (market, played) => {
    const [over, under] = market.map((odds) => (odds / 100).toFixed(2));
    const markets = [{ kind: "total", line: "2.5", odds: { over, under } }];
    const matches = [await desk.add({ markets }), await desk.add({ markets })];
    const player = await site.newPlayer({ deposit: "1000" });
    await join(player, offerId);
    for (const { stake, sides } of played) {
      const legs = sides.map((side, index) => matches[index].legs[`total ${side}`]);
      const placed = (await bet(player, String(stake), legs)).value;
      expect((await cashOut(player, placed, await offerOf(player, placed))).success).toBe(true);
    }

    // Rebates, levels, referrals and agents' pay are all shares of the valid bets.
    const lost = pesos("1100") - pesos(await player.balance());
    expect(lost).toBeGreaterThanOrEqual(0n);
    expect(await countedFor(player)).toEqual({ validBets: lost, staked: lost });
    const [{ turnoverRequired, turnoverLeft }] = await rewardsOf(site, player);
    expect(pesos(turnoverRequired) - pesos(turnoverLeft)).toBeLessThanOrEqual(lost);
    const key = { "idempotency-key": randomUUID() };
    await player.call("POST /wps/member/vip/rebate", {}, key);
    expect(pesos(await player.balance())).toBeLessThanOrEqual(pesos("1100"));
  });
  const fairMarket = [[200, 200], [{ stake: 150, sides: ["over"] }]];
  await fc.assert(property, { seed, numRuns: 5, examples: [fairMarket] });
  expect(await site.ledgerProblems()).toEqual([]);
});
