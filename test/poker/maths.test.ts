import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CENTAVO, pesos, sumOf, toDecimal } from "#maths/money";
import {
  choicesOf,
  findIllegal,
  type Move,
  makeMove,
  potOf,
  startBetting,
} from "#maths/poker/betting";
import { CARDS, commitmentOf } from "#maths/poker/deck";
import { dividePots } from "#maths/poker/pots";
import { dealingOrder, pledgeOf } from "#maths/poker/seeds";
import { checkHandProof } from "#maths/proofs/hand-proof";
import {
  bestFive,
  rankOf,
  strengthOf,
} from "../../src/server/modules/products/poker/holdem/evaluate.ts";
import { openDeck, sealNewDeck } from "../../src/server/modules/products/poker/sealed-deck.ts";

const NO_RAKE = { rakeBasisPoints: 0, rakeCap: 0n };
const cards = (text: string) => text.split(" ");
const raise = (to: string): Move => ({ kind: "raise", to: pesos(to) });

/** Blinds of 5 and 10. Stacks start at the small blind; a move that is a number is a raise to it. */
function play(stacks: string, moves = "") {
  const players = stacks.split(" ").map((stack) => ({ stack: pesos(stack), owesBlind: false }));
  const betting = startBetting({ smallBlind: pesos("5"), bigBlind: pesos("10"), players });
  for (const word of moves.split(" ").filter(Boolean)) {
    makeMove(betting, /\d/.test(word) ? raise(word) : ({ kind: word } as Move));
  }
  return betting;
}

function winnings(betting, strengths: number[], rule = NO_RAKE) {
  return dividePots(betting, strengths, rule).shares.map(({ won }) => toDecimal(won));
}

describe("the evaluator", () => {
  test("reproduces the counts of all 2,598,960 five-card hands", () => {
    const counts = {};
    function choose(from: number, held: string[]) {
      if (held.length < 5) {
        for (let next = from; next < 52; next += 1) choose(next + 1, [...held, CARDS[next]]);
        return;
      }
      const rank = rankOf(held);
      counts[rank] = (counts[rank] ?? 0) + 1;
    }
    choose(0, []);
    expect(counts).toEqual({
      straightFlush: 40,
      fourOfAKind: 624,
      fullHouse: 3_744,
      flush: 5_108,
      straight: 10_200,
      threeOfAKind: 54_912,
      twoPair: 123_552,
      pair: 1_098_240,
      highCard: 1_302_540,
    });
  });

  test("counts kickers, plays the ace low, and finds the best five of seven", () => {
    const of = (text: string) => strengthOf(cards(text));
    expect(of("AS KD AH 9C 7D 4S 2C")).toBeGreaterThan(of("AD QD AH 9C 7D 4S 2C"));
    expect(of("AS 2D 3H 4C 5D")).toBeLessThan(of("2D 3H 4C 5D 6S"));
    expect(of("2S 3S AH KC QD JS TC")).toBe(of("9H 9D AH KC QD JS TC"));
    expect(bestFive(cards("KS KD 9H 9C 2D 2S AC"))).toEqual(cards("KS KD 9H 9C AC"));
  });
});

describe("betting", () => {
  test("between two, the button posts the small blind, and acts first only before the flop", () => {
    expect(play("100 100")).toMatchObject({
      turn: 1,
      players: [{ bet: pesos("10") }, { bet: pesos("5") }],
    });
    expect(play("100 100", "call")).toMatchObject({ turn: 0, street: "preflop" });
    expect(play("100 100", "call check")).toMatchObject({ turn: 0, street: "flop" });
  });

  test("a raise is at least as large as the last one", () => {
    const betting = play("500 500 500", "35");
    expect(findIllegal(betting, 0, raise("59.99"))).toBe("raise_too_small");
    expect(findIllegal(betting, 0, raise("60"))).toBeUndefined();
    expect(findIllegal(betting, 0, raise("500.01"))).toBe("raise_too_large");
  });

  test("one short all-in does not reopen the betting, and two that add up to a raise do", () => {
    expect(choicesOf(play("45 500 500", "30 45 call"), 2)).toEqual({
      toCall: pesos("15"),
      raise: null,
    });
    expect(choicesOf(play("50 500 500 42", "30 42 50 call"), 2).raise?.min).toBe(pesos("70"));
  });

  test("a newcomer's big blind is live", () => {
    const players = [false, false, true].map((owesBlind) => ({ stack: pesos("100"), owesBlind }));
    const betting = startBetting({ smallBlind: pesos("5"), bigBlind: pesos("10"), players });
    expect([potOf(betting), choicesOf(betting, 2).toCall]).toEqual([pesos("25"), 0n]);
  });
});

describe("pots", () => {
  test("a short stack wins only the main pot, and an uncalled bet goes back unraked", () => {
    const betting = play("20 50 200", "200 call call");
    expect(winnings(betting, [3, 2, 1])).toEqual(["60.00", "60.00", "0.00"]);
    const { rake, shares } = dividePots(betting, [3, 2, 1], {
      rakeBasisPoints: 500,
      rakeCap: pesos("99"),
    });
    expect(rake).toBe(pesos("6"));
    expect(shares.map((share) => toDecimal(share.rake))).toEqual(["1.00", "2.50", "2.50"]);
  });

  test("the odd centavo of a split goes to the first winner left of the button", () => {
    expect(winnings(play("20.01 20.01 20.01", "20.01 call call"), [1, 2, 2])).toEqual([
      "0.00",
      "30.02",
      "30.01",
    ]);
  });

  test("the rake stops at its cap, and a hand without a flop pays none", () => {
    const rule = { rakeBasisPoints: 500, rakeCap: pesos("3") };
    expect(winnings(play("100 100", "100 call"), [2, 1], rule)).toEqual(["197.00", "0.00"]);
    expect(winnings(play("100 100", "30 90 fold"), [0, 0], rule)).toEqual(["60.00", "0.00"]);
  });
});

const centavos = (max: number) =>
  fc.integer({ min: 1, max }).map((count) => BigInt(count) * CENTAVO);
const anyPlayer = fc.record({
  stack: fc.oneof(centavos(30), centavos(2_000)),
  owesBlind: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
  strength: fc.integer({ min: 1, max: 3 }),
});
const anyMove = fc.oneof(
  fc.constantFrom({ kind: "fold" }, { kind: "check" }, { kind: "call" }),
  centavos(300).map((to) => ({ kind: "raise", to })),
);

/** The rules, from the hand's history alone and apart from the engine's own tallies. */
function isLegal({ deeds, street, players }, index: number, move): boolean {
  let [highest, lastRaise] = [street === "preflop" ? 10n * CENTAVO : 0n, 10n * CENTAVO];
  let faced: bigint | undefined;
  for (const { kind, amount, player } of deeds.filter((deed) => deed.street === street)) {
    if (kind === "bet" || kind === "raise") {
      if (amount - highest > lastRaise) lastRaise = amount - highest;
      highest = amount;
    }
    if (player === index && !kind.endsWith("Blind")) faced = highest;
  }
  const { stack, bet } = players[index];
  if (move.kind !== "raise") return (move.kind === "check") === (bet === highest);
  const rivals = players.filter((one, other) => other !== index && !one.isFolded);
  return (
    rivals.some((rival) => rival.stack + rival.bet > highest) &&
    (faced === undefined || highest - faced >= lastRaise) &&
    move.to > highest &&
    move.to <= stack + bet &&
    (move.to >= highest + lastRaise || move.to === stack + bet)
  );
}

test("2,000 seeded hands conserve every chip, and take no illegal or out-of-turn move", () => {
  const seats = fc.array(anyPlayer, { minLength: 2, maxLength: 6 });
  const property = fc.property(seats, fc.infiniteStream(anyMove), (players, moves) => {
    const betting = startBetting({ smallBlind: 5n * CENTAVO, bigBlind: 10n * CENTAVO, players });
    while (betting.turn !== null) {
      const { turn } = betting;
      const move = moves.next().value;
      const allowed = players.flatMap((_, index) =>
        findIllegal(betting, index, move) ? [] : index,
      );
      const expected = isLegal(betting, turn, move) ? [turn] : [];
      if (allowed.join() !== expected.join()) return false;
      if (allowed.length > 0) makeMove(betting, move);
    }

    const strengths = players.map((player) => player.strength);
    const rule = { rakeBasisPoints: 500, rakeCap: 20n * CENTAVO };
    const { shares, rake } = dividePots(betting, strengths, rule);
    const after = shares.map(({ won, wagered }, index) => players[index].stack + won - wagered);
    expect(sumOf(after) + rake).toBe(sumOf(players.map((player) => player.stack)));
    expect(sumOf(shares.map((share) => share.rake))).toBe(rake);
    return shares.every(({ won, wagered }, index) => {
      const most = betting.players[index].isFolded ? 0n : wagered * BigInt(players.length);
      return after[index] >= 0n && won % CENTAVO === 0n && won <= most;
    });
  });
  fc.assert(property, { seed: 9, numRuns: 2_000 });
});

describe("a deck", () => {
  const keyring = { seal: String, open: (text: string) => Buffer.from(text) };
  const { hash: deckHash, cards: openings } = openDeck(keyring, sealNewDeck(keyring));
  const given = (seed: string, hash = deckHash) => ({ pledge: pledgeOf(hash, seed), seed });

  test("holds each card once, with a salt of its own", () => {
    expect(openings.map(({ card }) => card).sort()).toEqual([...CARDS].sort());
    expect(new Set(openings.map(({ salt }) => salt.match(/^[0-9a-f]{32}$/)?.[0])).size).toBe(52);
  });

  test("is dealt in the order that the documented sum gives, or with no seed in its own", () => {
    const seeds = [given("aa", "deck"), null, { pledge: "late", seed: null }, given("bb", "deck")];
    expect(dealingOrder("deck", seeds).slice(0, 9)).toEqual([32, 8, 27, 17, 7, 13, 25, 5, 16]);
    expect(dealingOrder("deck", seeds.slice(1, 3))).toEqual(CARDS.map((_, place) => place));
  });

  test("gives a stacked place to anyone alike, when just one seed is honest", () => {
    const turns = CARDS.map(() => 0);
    for (let honest = 0; honest < 5_200; honest += 1) {
      turns[dealingOrder("deck", [given("shill"), given(String(honest))]).indexOf(0)] += 1;
    }
    const chiSquared = turns.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    // With 51 degrees of freedom, chance passes 88 once in a thousand.
    expect(chiSquared).toBeLessThan(88);
  });

  test("fails the check that names what was changed", () => {
    const seeds = [given("mine"), given("theirs")];
    const dealt = dealingOrder(deckHash, seeds).map((place) => openings[place].card);
    const play = {
      kind: "holdem",
      board: dealt.slice(4, 7),
      holeCards: [[dealt[0], dealt[2]], null],
    };
    const ownNote = { seed: "mine", place: 0, pledges: seeds.map(({ pledge }) => pledge) };
    const commitments = openings.map(commitmentOf);
    const faultsWith = (changes) =>
      checkHandProof({
        handId: "1",
        deckHash,
        commitments,
        openings,
        seeds,
        play,
        ownNote,
        ...changes,
      })
        .filter(({ holds }) => !holds)
        .map(({ claim }) => claim);

    expect(faultsWith({})).toEqual([]);
    expect(faultsWith({ play: { ...play, board: dealt.slice(5, 8) } })).toEqual(["cards"]);
    expect(faultsWith({ ownNote: { ...ownNote, place: 1 } })).toEqual(["pledges"]);
    expect(faultsWith({ commitments: commitments.toReversed() })).toContain("deck");
    expect(faultsWith({ seeds: [seeds[0], { ...seeds[1], seed: "better" }] })).toContain("seeds");
    expect(faultsWith({ seeds: [seeds[0], given("better")] })).toContain("pledges");
    expect(faultsWith({ seeds: [{ ...seeds[0], seed: null }, seeds[1]] })).toContain("ownSeed");
    expect(faultsWith({ seeds: [given("mine", "another deck"), seeds[1]] })).toContain("seeds");
  });
});
