import { expect, test } from "vitest";
import { endLucky9, LUCKY_9_RETURN } from "#maths/games/lucky-9/lucky-9";
import { pesos, toDecimal } from "#maths/money";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { playerAtNonce } from "./known-seeds.ts";

const site = await siteForSuite();
const end = (cards: string, hits: boolean) => endLucky9(pesos("10"), cards.split(" "), hits);

test.each([
  ["a Lucky 9 pays 3 to 2", "4C 5C 8D KD 2S 3S", false, "25.00"],
  ["two Lucky 9s give the stake back", "4C 5C 9D KD 2S 3S", false, "10.00"],
  ["nine in three loses to a Lucky 9", "4C 3C 9D KD 2S 3S", true, "0.00"],
  ["nine in three beats an eight at evens", "4C 3C 8D KD 2S 3S", true, "20.00"],
  ["the dealer wins a tie", "4C 3C 7D KD 2S 3S", false, "0.00"],
  ["the dealer draws on 4", "4C 2C 4D KD 2S 3S", false, "0.00"],
  ["the dealer stands on 5", "4C 2C 5D KD 2S 3S", false, "20.00"],
])("%s", (_, cards, hits, payout) => {
  expect(toDecimal(end(cards, hits).payout)).toBe(payout);
});

test("best play, counted over every deal, takes a card on 0 to 5 and returns what is stated", () => {
  const left = [16, 4, 4, 4, 4, 4, 4, 4, 4, 4];
  /** Sums over each value of the next card, weighted by how many of it are left. */
  const overNext = (work) =>
    left.reduce((total, count, points) => {
      left[points] -= 1;
      const sum = count > 0 ? count * work(points) : 0;
      left[points] += 1;
      return total + sum;
    }, 0);
  const halvesPaid = (points, isLucky) =>
    overNext((first) =>
      overNext((second) => {
        const dealer = (first + second) % 10;
        if (dealer === 9) return isLucky ? 2 * 47 : 0;
        if (isLucky) return 5 * 47;
        return overNext((third) =>
          points > (dealer < 5 ? (dealer + third) % 10 : dealer) ? 4 : 0,
        );
      }),
    );

  const best = overNext((first) =>
    overNext((second) => {
      const points = (first + second) % 10;
      const standing = overNext(() => halvesPaid(points, points === 9));
      const hitting = overNext((third) => halvesPaid((points + third) % 10, false));
      expect(hitting > standing).toBe(points <= 5);
      return Math.max(standing, hitting);
    }),
  );
  const deals = 52 * 51 * 50 * 49 * 48 * 47;
  expect(LUCKY_9_RETURN).toEqual({ numerator: BigInt(best), denominator: BigInt(2 * deals) });
});

test("a hand hides the dealer's cards, survives a reload, is paid as shown and checks out", async () => {
  const player = await playerAtNonce(site, 1);
  const { page, errors } = await openPhone(site, {
    player,
    width: 320,
    height: 640,
    reducedMotion: "reduce",
  });
  const cardsOf = (name) => page.getByRole("region", { name }).getByRole("img");
  await visit(page, "/m/play/lucky-9");
  await page.getByRole("textbox", { name: "Stake" }).fill("10");
  await page.getByRole("button", { name: "Deal" }).click();
  await expectText(page.getByTestId("balance")).toBe("₱990.00");
  const { round } = await player.value("GET /wps/game/open-round?gameId=lucky-9");
  expect(Object.keys(round.board)).toEqual(["player"]);

  await page.reload();
  await page.getByRole("button", { name: "Take a card" }).click();
  await expect.poll(() => cardsOf("You").count()).toBe(3);
  const { outcome, payout } = await player.value(`GET /wps/member/records/bets/${round.roundId}`);
  expect(await cardsOf("Dealer").count()).toBe(outcome.dealer.length);
  await expectText(page.getByTestId("result")).toContain(
    payout === "0.00" ? "No win" : "Win ₱20.00",
  );
  await expectAccessible(page);

  await visit(page, `/m/fairness?round=${round.roundId}`);
  await page.getByRole("button", { name: "Reveal and check" }).click();
  await expectText(page.getByTestId("verdict")).toMatch(/^This round checks out/);
  expect(errors).toEqual([]);
});
