import { createHash } from "node:crypto";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { runDueRounds } from "#modules/products/tables";
import { DAY } from "#platform/clock";
import { playerOf } from "#test/client";
import { siteForSuite, startSite } from "#test/site";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { startRound } from "./support.ts";

const site = await siteForSuite();
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

describe.each([
  ["PostgreSQL", site],
  ["the embedded database", await siteForSuite({ engine: "embedded" })],
])("on %s", (_, site) => {
  test("two players share a round: its hash first, its result at the beacon, its seed and pay last", async () => {
    const ana = await site.newPlayer({ deposit: "1000" });
    const ben = await site.newPlayer({ deposit: "1000" });
    const table = startRound(site, "roulette");
    const { current: open } = await table.look(ana);
    expect(open).toMatchObject({
      state: "open",
      clientSeed: null,
      outcome: null,
      serverSeed: null,
    });

    const first = await table.bet(ana, "number-17 10, red 5");
    await table.bet(ben, "black 100");
    await table.arrange((pocket) => pocket === 17);
    table.goTo("drawsAt", -1);
    expect((await table.look(ben)).current).toMatchObject({ state: "open", beacon: open.beacon });
    table.goTo("drawsAt");
    const { current: drawn } = await table.look(ben);
    expect(drawn.beacon).toEqual({ ...open.beacon, signature: expect.any(String) });
    const clientSeed = sha256(Buffer.from(drawn.beacon.signature, "hex"));
    expect(drawn).toMatchObject({ state: "drawn", clientSeed, outcome: 17, serverSeed: null });
    const { fairness } = await ana.value(`GET /wps/member/records/bets/${first.value.roundId}`);
    expect(fairness).toMatchObject({ clientSeed, serverSeed: null });
    expect(await ana.balance()).toBe("985.00");

    table.goTo("paysAt");
    const { current: paid, results, bets } = await table.look(ana);
    expect(sha256(paid.serverSeed)).toBe(drawn.serverSeedHash);
    expect(results[0]).toEqual({ round: table.round, outcome: 17 });
    expect(bets).toMatchObject([{ status: "settled", stake: "15.00", payout: "360.00" }]);
    expect([await ana.balance(), await ben.balance()]).toEqual(["1345.00", "1100.00"]);
    expect(await site.ledgerProblems()).toEqual([]);
  });
});

test("a bet is refused early and late, but a late retry of an accepted one gets its receipt", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const table = startRound(site, "baccarat");
  const key = { "idempotency-key": "the same bet" };
  table.goTo("opensAt", -1);
  const { next } = await table.look(player);
  expect((await table.bet(player, "banker 10")).errorCode).toBe("table_round_not_open");

  table.goTo("closesAt", -1);
  const accepted = await table.bet(player, "banker 10", key);
  table.goTo("closesAt");
  expect(await table.bet(player, "banker 10")).toMatchObject({
    status: 409,
    message: `Round ${table.round} is not taking bets, so this bet was not placed.`,
  });
  expect((await table.look(player)).current.serverSeedHash).toBe(next.serverSeedHash);
  expect((await table.bet(player, "banker 10", key)).value).toEqual(accepted.value);

  // A process whose clock is behind must not take a bet on a result that is out.
  table.goTo("drawsAt");
  await table.look(player);
  table.goTo("closesAt", -1);
  expect((await table.bet(player, "banker 10")).errorCode).toBe("table_round_not_open");
  expect(await player.balance()).toBe("990.00");
});

test("a bad chip, a stake outside the limits and an eleventh bet are refused with the reason", async () => {
  const player = await site.newPlayer({ deposit: "20000" });
  const table = startRound(site, "sic-bo");
  await table.look(player);

  expect(await table.bet(player, "big 5, total-3 5")).toMatchObject({
    field: "chips.1.spot",
    message: 'This game has no bet called "total-3".',
  });
  expect(await table.bet(player, "big 5.001")).toMatchObject({ field: "chips.0.stake" });
  expect((await table.bet(player, "big 4")).errorCode).toBe("stake_below_minimum");
  expect((await table.bet(player, "big 1,500, odd 501")).errorCode).toBe("stake_above_maximum");
  const replies = await Promise.all(Array.from({ length: 11 }, () => table.bet(player, "BIG ₱5")));
  expect(replies.flatMap((reply) => reply.errorCode ?? [])).toEqual(["table_bets_used_up"]);

  await sql`update games set max_stake = 1000000000 where game_id = 'sic-bo'`.execute(site.db);
  expect((await table.bet(player, "triple-6 5000")).errorCode).toBe("over_maximum_win");
});

test("one player alone gets up to six bingo cards, which the command line deals and draws again", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const room = startRound(site, "rush-bingo");
  await room.look(player);
  const { value: receipt } = await room.bet(player, "card 1, card 1, card 1, card 1");
  expect((await room.bet(player, "card 1, card 1, card 1")).errorCode).toBe("bingo_cards_used_up");

  room.goTo("paysAt");
  const { current, bets } = await room.look(player);
  async function verify(game, serverSeed, clientSeed, nonce) {
    const seeds = ["--server-seed", serverSeed, "--client-seed", clientSeed, "--nonce", nonce];
    return JSON.parse((await runCommand(["verify-round", "--game", game, ...seeds], {})).stdout)
      .outcome;
  }
  const balls = await verify("rush-bingo", current.serverSeed, current.clientSeed, "0");
  expect(current.outcome).toEqual(balls);
  expect(new Set(balls).size).toBe(30);
  expect(bets[0].chips[2].card).toEqual(
    await verify("bingo-card", current.serverSeedHash, receipt.roundId, "3"),
  );
  expect(bets[0].status).toBe("settled");
});

test("a table that everyone has left pays its bets, and then writes nothing for days", async () => {
  const player = await site.newPlayer({ deposit: "1000" });
  const table = startRound(site, "baccarat");
  await table.look(player);
  const { value: receipt } = await table.bet(player, "player 10");
  const countRounds = async () =>
    (await site.db.selectFrom("tableRounds").select("id").execute()).length;
  const before = await countRounds();

  site.clock.advance(3 * DAY);
  await runDueRounds(site.platform);

  const bet = site.db
    .selectFrom("rounds")
    .select("status")
    .where("id", "=", BigInt(receipt.roundId));
  expect(await bet.execute()).toEqual([{ status: "settled" }]);
  expect(await countRounds()).toBe(before);
});

test("300 bets through two servers are paid once, though the process paying them is killed", async () => {
  const first = await startSite();
  onTestFinished(first.stop);
  const second = await startSite({ env: { DATABASE_URL: first.environment.DATABASE_URL } });
  onTestFinished(second.stop);
  // In the past, so that a real process finds the round due while these two still take bets.
  first.clock.set(new Date(Date.now() - 300_000));
  const table = startRound(first, "roulette");
  second.clock.set(first.clock.now());
  const players = [];
  for (let count = 0; count < 30; count += 1)
    players.push(await first.newPlayer({ deposit: "100" }));
  await table.look(players[0]);
  const replies = await Promise.all(
    players.flatMap((player) =>
      Array.from({ length: 10 }, (_, turn) =>
        table.bet(turn % 2 ? player : playerOf(second.url, player.session), "red 10"),
      ),
    ),
  );
  expect(replies.filter((reply) => reply.success)).toHaveLength(300);
  await table.arrange((pocket) => pocket === 1);

  // Holding the last bet's row stops the real process inside its second step of paying.
  const lastBet = Math.max(...replies.map((reply) => Number(reply.value.roundId)));
  const count = async (query) => Number((await query.execute(first.db)).rows[0].count);
  await first.platform.patientDb.transaction().execute(async (tx) => {
    await sql`select from rounds where id = ${lastBet} for update`.execute(tx);
    const doomed = await startServer([], { DATABASE_URL: first.environment.DATABASE_URL });
    onTestFinished(() => doomed.stop("SIGKILL"));
    const waiting = sql`
      select count(*) from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock' and query like '%update rounds%'`;
    await expect.poll(() => count(waiting), { timeout: 20_000 }).toBe(1);
    await doomed.stop("SIGKILL");
  });
  const settled = sql`select count(*) from rounds where id <= ${lastBet} and status = 'settled'`;
  expect(await count(settled)).toBe(250);

  table.goTo("paysAt");
  second.clock.set(first.clock.now());
  const views = await Promise.all(
    [first, second].map(({ url }) => table.look(playerOf(url, players[0].session))),
  );

  expect(views[0].current).toMatchObject({ state: "paid", outcome: 1 });
  expect(views[1].current).toEqual(views[0].current);
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual(
    Array(30).fill("200.00"),
  );
  expect(await first.ledgerProblems()).toEqual([]);
});
