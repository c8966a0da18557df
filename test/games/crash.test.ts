import { afterEach, expect, test } from "vitest";
import { crashReturn, drawCrashPoint, flightTimeOf, multiplierAt } from "#maths/games/crash/crash";
import { showPercent } from "#maths/games/fraction";
import { checkRoundProof } from "#maths/proofs/round-proof";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { lookAtCrash, startFlight } from "./crash-support.ts";

const site = await siteForSuite();
const watcher = await site.newPlayer();
const players = (count: number) =>
  Promise.all(Array.from({ length: count }, () => site.newPlayer({ deposit: "100" })));
const balancesOf = (all) => Promise.all(all.map((player) => player.balance()));

afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

test("a round reaches a multiplier as often as returns 97%, and crashes just past its point", () => {
  expect([0.485, 0.4851, 0.99, 0].map((float) => drawCrashPoint(() => float))).toEqual([
    2, 1.99, 1, 1_000,
  ]);
  expect([1.01, 2, 1_000].map(crashReturn).map(showPercent)).toEqual(Array(3).fill("97.00%"));
  for (let hundredths = 100; hundredths <= 100_000; hundredths += 1) {
    const flown = flightTimeOf(hundredths / 100);
    if (multiplierAt(flown - 1) > hundredths / 100) throw new Error(`${hundredths} is passed`);
  }
  expect(multiplierAt(6_932)).toBe(2);
});

test("a tap, a target and a late tap are decided by the server's clock, and nothing tells the crash early", async () => {
  const [tapper, planner, dreamer] = await players(3);
  const flight = await startFlight(site, watcher, [2.01, 2.2]);
  const { value: receipt } = await flight.bet(tapper, "10");
  await flight.bet(planner, "10", 2);
  await flight.bet(dreamer, "10", 5);
  expect((await flight.bet(tapper, "10")).errorCode).toBe("crash_bet_placed");
  expect((await flight.cashOut(tapper)).errorCode).toBe("crash_not_rising");
  site.clock.set(new Date(flight.closesAt));
  expect((await flight.bet((await players(1))[0], "10")).errorCode).toBe("crash_round_not_open");

  await flight.takeOff();
  await flight.flyTo(4_060);
  expect((await flight.cashOut(tapper)).value).toEqual({ cashedOutAt: 1.5 });
  const lastMoment = await flight.flyTo(flightTimeOf(flight.crashPoint) - 1);
  expect(lastMoment.current).toMatchObject({ state: "flying", crashPoint: null, serverSeed: null });
  const staff = await newStaff(site);
  const seen = JSON.stringify([
    lastMoment.current,
    await tapper.call(`GET /wps/member/records/bets/${receipt.roundId}`),
    await site.visitor.call(`GET /wps/crash/rounds/${flight.round}/proof`),
    await staff.value(`GET /admin/api/rounds/${receipt.roundId}`),
    await site.db
      .selectFrom("crashRounds")
      .select(["crashPoint", "interruptedAt"])
      .where("round", "=", flight.round)
      .execute(),
  ]);
  expect(seen).not.toContain(flight.serverSeed);
  expect(seen).not.toMatch(/"crashPoint":\d/);
  expect(await balancesOf([tapper, planner, dreamer])).toEqual(["90.00", "90.00", "90.00"]);

  const { current } = await flight.flyTo(flightTimeOf(flight.crashPoint));
  expect(current).toMatchObject({
    state: "crashed",
    crashPoint: flight.crashPoint,
    interruptedAt: null,
  });
  expect((await flight.cashOut(dreamer)).errorCode).toBe("crash_too_late");
  expect((await flight.cashOut(tapper)).value).toEqual({ cashedOutAt: 1.5 });
  await flight.pay();
  expect(await balancesOf([tapper, planner, dreamer])).toEqual(["105.00", "110.00", "90.00"]);

  const proof = await tapper.value(`GET /wps/member/records/bets/${receipt.roundId}/proof`);
  expect(checkRoundProof(proof).findings.filter(({ holds }) => !holds)).toEqual([]);
  const greedy = {
    ...proof,
    bet: { ...proof.bet, payout: "30.00", outcome: { ...proof.bet.outcome, cashedOutAt: 3 } },
  };
  expect(checkRoundProof(greedy).verdict).toMatchObject({
    outcomeMatches: false,
    payoutMatches: false,
  });
  const outcome = { ...proof.bet.outcome, cashedOutAt: 0 };
  const robbed = { ...proof, bet: { ...proof.bet, payout: "0.00", outcome } };
  expect(checkRoundProof(robbed).verdict.outcomeMatches).toBe(false);
  const steered = { ...proof, shared: { ...proof.shared, beacon: undefined, betIds: "1" } };
  expect(checkRoundProof(steered).findings).toContainEqual({ claim: "beacon", holds: false });
  await staff.value(`POST /admin/api/rounds/${receipt.roundId}/void`, {
    reason: "A display fault",
  });
  expect(await tapper.balance()).toBe("100.00");
});

test("an outage in flight pays riders where it began, or their target if the round reached it", async () => {
  const all = await players(3);
  const flight = await startFlight(site, watcher, [2.01, 2.2]);
  for (const [place, target] of [undefined, 2, 5].entries())
    await flight.bet(all[place], "10", target);
  await flight.takeOff();
  await flight.flyTo(1_000);
  await flight.flyTo(1_830);

  expect((await flight.jumpTo(60_000)).current).toMatchObject({
    state: "crashed",
    interruptedAt: 1.2,
  });
  await flight.pay();
  expect(await balancesOf(all)).toEqual(["102.00", "110.00", "102.00"]);
});

test("a round that could not start on time takes no stake", async () => {
  const [player] = await players(1);
  const flight = await startFlight(site, watcher, [1.2, 1.3]);
  await flight.bet(player, "10");

  await flight.jumpTo(60_000);
  await flight.pay();
  expect(await player.balance()).toBe("100.00");
});

test("a player who takes a break in flight, in a game that is switched off, still cashes out", async () => {
  const [player] = await players(1);
  const flight = await startFlight(site, watcher, [1.6, 1.7]);
  await flight.bet(player, "10");
  await flight.takeOff();
  await player.value("POST /wps/member/exclusion", { months: 6 });
  const setEnabled = (enabled) =>
    site.db.updateTable("games").set({ enabled }).where("gameId", "=", "crash").execute();
  await setEnabled(false);

  await flight.flyTo(4_060);
  expect((await flight.cashOut(player)).value).toEqual({ cashedOutAt: 1.5 });
  await flight.flyTo(6_000);
  await flight.pay();
  site.clock.advance(5_000);
  expect((await player.call("GET /wps/crash/view")).errorCode).toBe("game_unavailable");
  expect(await player.balance()).toBe("105.00");
  await setEnabled(true);
});

test("on a small phone a bet rides, is cashed out by a tap, and is still shown after a reload", async () => {
  const [player] = await players(1);
  const flight = await startFlight(site, watcher, [1.6, 1.7]);
  const { page, errors } = await openPhone(site, {
    player,
    width: 320,
    height: 640,
    reducedMotion: "reduce",
  });
  const result = page.getByTestId("result");
  await visit(page, "/m/play/crash");
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  await page.getByRole("textbox", { name: "Cash out by itself at" }).fill("0.5");
  await page.getByText("Give a multiplier from 1.01").waitFor();
  await page.getByRole("textbox", { name: "Cash out by itself at" }).fill("900x");
  await page.getByRole("button", { name: "Bet", exact: true }).click();
  await expectText(result).toBe("Accepted: ₱10.00");
  expect((await lookAtCrash(player)).bet.target).toBe(900);

  await flight.takeOff();
  await flight.flyTo(4_060);
  await expectText(result).toContain("Cash out now for");
  await page.getByRole("button", { name: "Cash out" }).click();
  await expectText(result).toBe("Cashed out at 1.50×: ₱15.00");
  await flight.flyTo(6_000);
  await expectText(page.getByRole("timer")).toBe(`Crashed at${flight.crashPoint.toFixed(2)}×`);
  await flight.pay();
  await expectText(page.getByTestId("balance")).toBe("₱105.00");
  await page.reload();
  await expectText(result).toContain("Win ₱15.00");
  await expectAccessible(page);
  expect(errors).toEqual([]);
});
