import { afterEach, expect, test } from "vitest";
import { completeDueDraws } from "#modules/products/lottery";
import { runDueRounds } from "#modules/products/tables";
import { DAY } from "#platform/clock";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, signInStaff } from "#test/staff";
import { decide, drawOf, gameOf, order, reachDraw } from "../lottery/support.ts";
import { startRound } from "../tables/support.ts";
import { atVendor, fakeHub88, listed } from "../vendors/fake-hub88.ts";

const hub = await fakeHub88([listed("alpha")]);
const site = await siteForSuite({ env: hub.env });
afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

const reason = "A display fault";

async function manager() {
  const staff = await newStaff(site, "manager");
  const waiting = async () => (await staff.value("GET /admin/api/voids")).list;
  return {
    ...staff,
    waiting,
    end: (roundId, action = "void") =>
      staff.call(`POST /admin/api/rounds/${roundId}/${action}`, { reason }),
    decide: ({ id }, approve: boolean) =>
      staff.call(`POST /admin/api/voids/${id}/decision`, { approve, reason: "Checked" }),
    roundsOf: async ({ username }) =>
      (await staff.value(`GET /admin/api/rounds?text=${username}`)).list
        .map(({ id }) => id)
        .reverse(),
  };
}

/** A player with ₱200,000, who has bet these amounts at a vendor. */
async function betting(amounts: number[], more = { round_closed: true }) {
  const vendor = await atVendor(site, hub, "50000");
  for (let count = 0; count < 3; count += 1) await vendor.player.deposit("50000");
  for (const [index, amount] of amounts.entries()) {
    await vendor.bet(`b${index}`, amount, { round: `${vendor.user}${index}`, ...more });
  }
  const [first, second] = [await manager(), await manager()];
  return { ...vendor, first, second, rounds: await first.roundsOf(vendor.player) };
}

test("a void of a lost ₱100,000 bet waits for a second person, and pays once", async () => {
  const { player, first, second, rounds } = await betting([100_000]);

  expect((await first.end(rounds[0])).value).toEqual({ status: "waiting" });
  expect(await player.balance()).toBe("100000.00");
  const [proposal] = await second.waiting();
  expect(proposal).toMatchObject({
    action: "void",
    amount: "100000.00",
    proposedBy: first.username,
  });
  const { queues } = await second.value("GET /admin/api/dashboard?from=2027-01-01&to=2027-01-01");
  expect(queues.voids).toBe(1);
  expect((await second.end(rounds[0])).errorCode).toBe("round_awaits_second_person");
  expect((await first.decide(proposal, true)).errorCode).toBe("needs_second_person");

  const replies = await Promise.all([second.decide(proposal, true), second.decide(proposal, true)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await player.balance()).toBe("200000.00");
  expect(await second.waiting()).toEqual([]);
});

test("voids, closings and adjustments share one sum of ₱5,000 for 24 hours", async () => {
  const { first, second, user, rounds } = await betting([2_000, 2_000, 1, 1], {
    round_closed: false,
  });
  const adjust = async (staff, amount: string) => {
    const body = { direction: "add", amount, reason };
    return (await staff.value(`POST /admin/api/players/${user}/adjustments`, body)).status;
  };

  expect((await first.end(rounds[0])).value.status).toBe("made");
  expect((await first.end(rounds[1], "lost")).value.status).toBe("made");
  expect([await adjust(first, "1000.01"), await adjust(first, "1000")]).toEqual([
    "waiting",
    "made",
  ]);
  expect((await first.end(rounds[2], "lost")).value.status).toBe("waiting");
  expect(await adjust(second, "5000")).toBe("made");
  expect((await first.decide((await first.waiting())[0], false)).success).toBe(true);

  site.clock.advance(DAY);
  const again = await signInStaff(site, { username: first.username, password: PASSWORD });
  expect(await adjust(again, "5000")).toBe("made");
});

test("a void that the vendor's win has overtaken is not confirmed, and can be discarded", async () => {
  const { player, first, second, rounds, win } = await betting([6_000], { round_closed: false });
  await first.end(rounds[0]);
  await win("w", "b0", 50_000);

  const [proposal] = await second.waiting();
  expect((await second.decide(proposal, true)).errorCode).toBe("round_changed");
  expect((await second.decide(proposal, false)).success).toBe(true);
  expect([await player.balance(), await second.waiting()]).toEqual(["244000.00", []]);
});

test("a player's bets on one table round are voided together, and nobody else's", async () => {
  const table = startRound(site, "roulette");
  const [player, other] = [
    await site.newPlayer({ deposit: "500" }),
    await site.newPlayer({ deposit: "500" }),
  ];
  const staff = await manager();
  await table.look(player);
  await table.bet(player, "red 100");
  await table.bet(player, "black 60");
  await table.bet(other, "red 100");
  const [red, black] = await staff.roundsOf(player);
  expect((await staff.end(black)).errorCode).toBe("round_not_paid");
  await table.arrange((pocket) => pocket === 1);
  table.goTo("paysAt", 1);
  await runDueRounds(site.platform);

  expect((await staff.value(`GET /admin/api/rounds/${black}`)).voidsAlso).toEqual([red]);
  expect((await staff.end(black)).value).toEqual({ status: "made" });
  expect([await player.balance(), await other.balance()]).toEqual(["500.00", "600.00"]);
  expect((await staff.end(red)).errorCode).toBe("round_already_undone");
  const voided = { status: "reversed" };
  expect((await table.look(player)).bets).toMatchObject([voided, voided]);
});

test("one purchase of bingo cards is voided alone", async () => {
  const table = startRound(site, "fiesta-bingo");
  const [player, staff] = [await site.newPlayer({ deposit: "100" }), await manager()];
  await table.look(player);
  await table.bet(player, "card 10");
  await table.bet(player, "card 10");
  await table.arrange(() => true);
  table.goTo("paysAt", 1);
  await runDueRounds(site.platform);

  await staff.end((await staff.roundsOf(player))[0]);
  const { bets } = await table.look(player);
  expect(bets.map(({ status }) => status)).toEqual(["settled", "reversed"]);
});

async function drawWithSales() {
  const [player, first] = [await site.newPlayer({ deposit: "6000" }), await manager()];
  const game = await gameOf(site, "five-daily");
  const { play, example } = game.plays.toSorted((one, other) => one.odds - other.odds)[0];
  for (let count = 0; count < 6; count += 1) await order(player, game, [[play, example, "1000"]]);
  expect((await decide(first, game, "cancel")).value).toEqual({ status: "waiting" });
  return { player, first, game };
}

test("cancelling a draw that sold ₱6,000 takes two people", async () => {
  const { player, first, game } = await drawWithSales();
  expect((await decide(first, game, "cancel")).errorCode).toBe("needs_second_person");
  expect(await drawOf(first, game)).toMatchObject({
    state: "open",
    cancellation: { by: first.username },
  });

  expect((await decide(await manager(), game, "cancel")).value).toEqual({ status: "made" });
  await completeDueDraws(site.platform);
  expect(await player.balance()).toBe("6000.00");
});

test("a cancellation that waits can be discarded, and the draw stays open", async () => {
  const { first, game } = await drawWithSales();
  expect((await decide(first, game, "discard")).success).toBe(true);
  expect(await drawOf(first, game)).toMatchObject({ state: "open", cancellation: null });
});

test("a cancellation that nobody confirmed lapses at the draw", async () => {
  const { game } = await drawWithSales();
  await reachDraw(site, game);
  expect(await drawOf(await manager(), game)).toMatchObject({
    state: "settled",
    cancellation: null,
  });
});
