import { describe, expect, test } from "vitest";
import { siteForSuite } from "#test/site";

describe.each(["postgres", "embedded"])("on %s", async (engine) => {
  const site = await siteForSuite({ engine, demo: "logins" });

  test("a newcomer registers, deposits, rolls the dice and finds the round in their history", async () => {
    const player = await site.newPlayer({ deposit: "₱1,000" });
    expect(await player.balance()).toBe("1000.00");

    const { value: round } = await player.rollDice("100");

    const won = round.outcome > 50;
    expect(round).toMatchObject({ stake: "100.00", payout: won ? "198.00" : "0.00", nonce: 1 });
    expect(await player.balance()).toBe(won ? "1098.00" : "900.00");
    const history = await player.value("GET /wps/member/records/bets");
    expect(history.list).toMatchObject([{ roundId: round.roundId, gameName: "Dice" }]);
    expect(await site.ledgerProblems()).toEqual([]);
  });
});
