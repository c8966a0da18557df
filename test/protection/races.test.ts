import { afterAll, expect, test } from "vitest";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { startServer } from "../../scripts/built-command.ts";
import { limit } from "./support.ts";

const site = await siteForSuite();
const other = await startServer([
  "--database-url",
  site.environment.DATABASE_URL,
  "--no-rate-limits",
]);
afterAll(() => other.stop("SIGKILL"));

const tabOf = (player, index) => playerOf((index % 2 ? site : other).url, player.session);

test("of forty bets at once on two server processes, exactly those that fit the limit are placed", async () => {
  const player = await site.newPlayer({ deposit: "5000" });
  await limit(player, "wager", "week", "1000");

  const replies = await Promise.all(
    Array.from({ length: 40 }, (_, index) => tabOf(player, index).rollDice("90")),
  );

  const refused = replies.filter(({ success }) => !success);
  expect(refused.map(({ errorCode, data }) => [errorCode, data.left])).toEqual(
    Array(29).fill(["over_wager_limit", "10.00"]),
  );
});

test("once an exclusion is answered, neither server process places another bet", async () => {
  const player = await site.newPlayer({ deposit: "5000" });
  const countBets = async () =>
    (await player.value("GET /wps/member/records/bets?limit=100")).list.length;
  async function betUntilRefused(index) {
    for (let placed = 0; ; placed += 1) {
      // Keeps the bets within the one page that is counted, however slow the exclusion is.
      if (placed === 12) await exclusion;
      const reply = await tabOf(player, index).rollDice("1");
      if (!reply.success) return { placed, code: reply.errorCode };
    }
  }
  const exclusion = tabOf(player, 0)
    .rollDice("1")
    .then(() => player.value("POST /wps/member/exclusion", { months: 6 }))
    .then(countBets);

  const tabs = await Promise.all([0, 1, 2, 3, 4, 5].map(betUntilRefused));

  expect(tabs.map(({ code }) => code)).toEqual(Array(6).fill("self_excluded"));
  const accepted = tabs.reduce((sum, { placed }) => sum + placed, 1);
  expect([await exclusion, await countBets()]).toEqual([accepted, accepted]);
  expect(await site.ledgerProblems()).toEqual([]);
});
