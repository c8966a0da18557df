import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { playerAtNonce, useKnownSeeds } from "./known-seeds.ts";

// On Diamond Row, the reels pay nothing at nonces 1 and 2655. The second draws ticket 9,196.
const TICKET_9196 = 2_655;

function spin(player, stake: string, gameId = "diamond-row", headers = {}) {
  return player.value("POST /wps/game/play", { gameId, stake }, headers);
}

describe.each(["postgres", "embedded"])("the jackpot on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  const watcher = await site.newPlayer();
  const jackpot = (player = watcher) => player.value("GET /wps/game/jackpot");

  test("grows by 1.5% of each stake on any jackpot slot, once, and by no other stake", async () => {
    expect(await jackpot()).toMatchObject({ amount: "5000.00", lastWin: null });
    const player = await playerAtNonce(site, 1);
    await spin(player, "100", "diamond-row", { "idempotency-key": "same" });
    await spin(player, "100", "diamond-row", { "idempotency-key": "same" });
    const tooSoon = await player.call("POST /wps/game/play", { gameId: "mayon-fire", stake: "9" });
    await spin(await playerAtNonce(site, 1), "0.51", "mayon-fire");
    await spin(await playerAtNonce(site, 1), "100", "brass-bells");

    expect(tooSoon.errorCode).toBe("spin_too_soon");
    expect((await jackpot()).amount).toBe("5001.50765");
  });

  test("needs a stake of more centavos than the ticket, and then pays all of the pool", async () => {
    expect((await spin(await playerAtNonce(site, TICKET_9196), "91.96")).payout).toBe("0.00");
    const round = await spin(await playerAtNonce(site, TICKET_9196), "91.97");

    expect(round).toMatchObject({
      payout: "5004.2666",
      withheld: "1000.85",
      sumBalance: "4911.4466",
    });
    expect(await jackpot()).toMatchObject({ amount: "5000.00", lastWin: { amount: "5004.2666" } });
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("pays its pool once when six players win at the same moment", async () => {
    await spin(await playerAtNonce(site, 1), "400");
    const winners = [];
    while (winners.length < 6) winners.push(await playerAtNonce(site, TICKET_9196));

    const rounds = await Promise.all(winners.map((player) => spin(player, "100")));

    expect(rounds.map(({ payout }) => payout).sort()).toEqual([
      ...Array(5).fill("5001.50"),
      "5007.50",
    ]);
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("is a pool of its own in trial play", async () => {
    const { trialKey } = await site.visitor.value("POST /wps/member/trial");
    const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
    const trial = playerOf(site.url, session);
    await spin(await playerAtNonce(site, 1), "200");
    await useKnownSeeds(site, trial, 1);
    await spin(trial, "100");
    expect((await jackpot(trial)).amount).toBe("5001.50");

    site.clock.advance(2_500);
    await useKnownSeeds(site, trial, TICKET_9196);
    const won = await spin(trial, "100");
    expect([won.payout, won.withheld]).toEqual(["5003.00", undefined]);
    expect((await jackpot()).amount).toBe("5003.00");
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("is checked against its stakes and wins by the ledger's verification", async () => {
    await sql`update jackpot_wins set from_pool = 0 where from_pool = 750000`.execute(site.db);
    expect(await site.ledgerProblems()).toEqual([
      "the real jackpot, against its stakes and wins, is 3.00 but should be 10.50",
    ]);
  });
});
