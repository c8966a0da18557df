import { afterAll, expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { join, publish } from "../promotions/support.ts";
import { bet, deskOf } from "../sports/support.ts";

const site = await siteForSuite();
site.clock.set("2027-03-01T04:00:01Z");
afterAll(async () => expect(await site.ledgerProblems()).toEqual([]));

test("bets on one match share their net by stake, also after a correction of only one", async () => {
  const desk = await deskOf(site);
  const match = await desk.add();
  const player = await site.newPlayer({ deposit: "100" });
  const bonus = { trigger: "join", reward: "amount", amount: "100" };
  await join(player, await publish(await newStaff(site), bonus));
  await bet(player, "100", [match.legs["total over"]]);
  await bet(player, "100", [match.legs["winner away"]]);
  async function validBetsAfter(result) {
    await desk.settle(match, result);
    await site.platform.outbox.drain();
    return (await player.value("GET /wps/member/vip")).validBets;
  }

  // Only the first bet is cash. Both are lost, and then it wins ₱150, so that ₱50 is lost in all.
  expect(await validBetsAfter({ home: 0, away: 0 })).toBe("100.00");
  expect(await validBetsAfter({ home: 3, away: 0 })).toBe("25.00");
  expect(await validBetsAfter("void")).toBe("0.00");
});
