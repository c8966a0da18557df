import { afterEach, expect, test } from "vitest";
import { runDueRounds } from "#modules/products/tables";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { judgeReturn } from "../../src/server/modules/desks/reports/return-band.ts";
import { playerAtNonce, SERVER_SEED } from "../games/known-seeds.ts";
import { gameOf, order } from "../lottery/support.ts";
import { startRound } from "../tables/support.ts";
import { atVendor, fakeHub88, listed } from "./fake-hub88.ts";

const hub = await fakeHub88([listed("alpha")]);
const site = await siteForSuite({ engine: "embedded", env: hub.env });
let staff = await newStaff(site, "manager");
const read = (id) => staff.value(`GET /admin/api/rounds/${id}`);
const decide = (id, action = "void") =>
  staff.call(`POST /admin/api/rounds/${id}/${action}`, { reason: "A display fault" });
const search = async (query) =>
  (await staff.value(`GET /admin/api/rounds?${query}`)).list.map((round) => round.id);
const play = (player, gameId, stake, bet?) =>
  player.value("POST /wps/game/play", { gameId, stake, bet });
const returns = () => {
  const [from, to] = [-2, 2].map((days) => new Date(Date.now() + days * 86_400_000).toISOString());
  return staff.value(
    `GET /admin/api/reports/returns?from=${from.slice(0, 10)}&to=${to.slice(0, 10)}`,
  );
};

afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

test("the report sets each game's actual return beside its theoretical one", async () => {
  // The known seeds roll 77.18 at nonce 1.
  await (await playerAtNonce(site, 1)).rollDice("100");
  await (await playerAtNonce(site, 1)).rollDice("100", "under", { under: 50 });
  const vendor = await atVendor(site, hub);
  await vendor.bet("b", 10);
  await vendor.win("w", "b", 5);

  const { list, maximumWin } = await returns();
  const [dice, alpha] = list;
  expect(dice).toMatchObject({ rounds: 2, payouts: "198.00", actual: 99, verdict: "too_few" });
  // 98.99 + 2.576 × √(99.01² + 98.99²) ÷ 200 × 100
  expect(dice.band.highest).toBeCloseTo(279.32, 1);
  expect(alpha).toMatchObject({ actual: 50, theoretical: { lowest: 96.5, highest: 96.5 } });
  expect(list.filter((game) => game.theoretical === null)).toEqual([]);
  expect(maximumWin).toBe("1000000.00");
});

test.each([
  [5_000, "within"],
  [5_200, "above"],
  [4_800, "below"],
])("%i wins of 1.98 in 10,000 unit bets are %s the band around 99 percent", (wins, verdict) => {
  const payouts = wins * 1.98;
  const sums = { rounds: 10_000, stakes: 10_000, stakeSquares: 10_000, payouts };
  const spread = { stakePayoutProducts: payouts, payoutSquares: payouts * 1.98 };
  const judged = judgeReturn({ ...sums, ...spread }, [99]);
  expect(judged.verdict).toBe(verdict);
  expect(judged.band.lowest).toBeCloseTo(96.45, 2);
});

test("bets on one table round win together, so the band counts them as one", async () => {
  const players = [];
  for (let seat = 0; seat < 4; seat += 1) players.push(await site.newPlayer({ deposit: "100" }));
  const table = startRound(site, "roulette");
  await table.look(players[0]);
  for (const player of players) await table.bet(player, "number-17 10");
  await table.arrange((pocket) => pocket !== 17);
  table.goTo("paysAt");
  await runDueRounds(site.platform);

  const roulette = (await returns()).list.find(({ gameId }) => gameId === "roulette");
  // 97.297 + 2.576 × 97.297. As four bets apart, the margin would be half of that.
  expect(roulette.band.highest).toBeCloseTo(347.94, 1);
});

test("a round is recomputed only once its seed is revealed, and a changed one is caught", async () => {
  const player = await playerAtNonce(site, 1);
  const { roundId } = await play(player, "dice", "10", { over: 50 });
  const before = await read(roundId);
  expect(before).toMatchObject({ outcome: 77.18, matchesSeeds: null });
  expect(JSON.stringify(before)).not.toContain(SERVER_SEED);

  await player.value("POST /wps/game/seeds/rotate", {});
  expect(await read(roundId)).toMatchObject({
    matchesSeeds: true,
    fairness: { serverSeed: SERVER_SEED },
  });
  await site.db.updateTable("rounds").set({ outcome: "77.19" }).where("id", "=", roundId).execute();
  expect((await read(roundId)).matchesSeeds).toBe(false);
  for (const text of [`%23${roundId}`, player.username.toUpperCase()]) {
    expect(await search(`text=${text}`)).toEqual([roundId]);
  }
  expect((await search("text=Dice"))[0]).toBe(roundId);
  expect((await search("text=dic"))[0]).toBe(roundId);
});

test("a void returns the stake and takes back the payout once, with its reason in the log", async () => {
  const player = await playerAtNonce(site, 1);
  const { roundId } = await play(player, "dice", "100", { over: 50 });
  const replies = await Promise.all([decide(roundId), decide(roundId)]);
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409]);
  expect(await player.balance()).toBe("1000.00");
  const { status, replacedBy } = await read(roundId);
  expect([status, (await read(replacedBy)).status]).toEqual(["reversed", "refunded"]);
  const { list } = await staff.value("GET /admin/api/audit");
  expect(list[0]).toMatchObject({ subject: `round:${roundId}`, reason: "A display fault" });
});

test("a voided spin leaves its share in the jackpot, and a voided win gives the pool back", async () => {
  const spin = await play(await playerAtNonce(site, 1), "diamond-row", "100");
  expect((await decide(spin.roundId)).status).toBe(200);
  expect((await returns()).jackpot).toEqual({ amount: "5001.50", wins: [] });
  const { roundId } = await play(await playerAtNonce(site, 2_655), "diamond-row", "100");
  expect((await returns()).jackpot.wins).toMatchObject([{ roundId, amount: "5003.00" }]);
  expect((await decide(roundId)).status).toBe(200);
  expect((await returns()).jackpot).toEqual({ amount: "5003.00", wins: [] });
});

test("a lottery ticket is not voided alone, and staff are told where to cancel", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const game = await gameOf(site, "five-daily");
  await order(player, game, [[game.plays[0].play, game.plays[0].example, "10"]]);
  const [roundId] = await search(`text=${player.username}`);
  expect((await read(roundId)).ticket).toMatchObject({
    lines: [{ stake: "10.00" }],
    draw: { numbers: null },
  });
  expect((await decide(roundId)).message).toBe(
    "A ticket follows its draw. Cancel or correct the draw under Lottery, Draws.",
  );
});

test("an open round of mines shows staff no mine, and is voided only once it has ended", async () => {
  const { roundId } = await play(await playerAtNonce(site, 1), "mines", "10", { mines: 3 });
  const round = await read(roundId);
  expect([round.bet, round.outcome, round.fairness.serverSeed]).toEqual([{ mines: 3 }, null, null]);
  expect((await decide(roundId)).errorCode).toBe("round_in_play");
});

test("a vendor's bet is stuck after an hour, and is voided or closed without stopping later calls", async () => {
  const { bet, win, rollback, user } = await atVendor(site, hub);
  for (const id of ["a", "b", "c"]) await bet(id, 10, { round: `${user}-round-${id}` });
  for (const id of ["w1", "w2"]) await win(id, "c", 100);
  expect(await search("status=stuck")).toEqual([]);
  site.clock.advance(3_660_000);
  staff = await newStaff(site, "manager");

  const [b, a] = await search("status=stuck");
  expect(await search(`text=${user}-round-a`)).toEqual([a]);
  await decide(a);
  await decide(b, "lost");
  await decide((await search(`text=${user}w2`))[0]);
  expect(await search("status=stuck")).toEqual([]);
  expect(await win("x", "a", 50)).toBe("TRANSACTION_DOES_NOT_EXIST 990");
  expect([await rollback("y", "a"), await win("z", "b", 50)]).toEqual(["OK 990", "OK 1040"]);
});

test("a table bet is recomputed for staff once its round has ended", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const table = startRound(site, "roulette");
  await table.look(player);
  await table.bet(player, "red 10");
  const [roundId] = await search(`text=${player.username}`);
  expect(await read(roundId)).toMatchObject({ outcome: null, fairness: { serverSeed: null } });
  table.goTo("paysAt", 1);
  await runDueRounds(site.platform);
  await expect.poll(() => read(roundId)).toMatchObject({ status: "settled", matchesSeeds: true });
});
