import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botMove } from "#maths/games/tongits/bot";
import { arrange, isMeld } from "#maths/games/tongits/melds";
import { defaultMove, findIllegal, MOVE_KINDS } from "#maths/games/tongits/moves";
import { billsOf, dividePayments, dividePot, totalOf } from "#maths/games/tongits/payments";
import { deal, isLegal, makeMove, sightOf } from "#maths/games/tongits/play";
import { recordOf, replayRecord } from "#maths/games/tongits/record";
import { CENTAVO, pesos, sumOf, toDecimal } from "#maths/money";
import { CARDS } from "#maths/poker/deck";
import { showTongits } from "../../src/server/modules/products/poker/tongits/show.ts";
import { cards } from "./support.ts";

/** Moves such as "meld 2S 3S 4S", "layOff 0 5S" and "discard KD". */
function moveOf(text: string) {
  const [kind, ...words] = cards(text);
  if (kind === "discard") return { kind, card: words[0] };
  if (kind === "layOff") return { kind, meld: Number(words[0]), cards: words.slice(1) };
  return words.length > 0 ? { kind, cards: words } : { kind };
}

/** A hand with only the cards that matter. The first player has drawn. */
function play(hands: string[], stock: string, moves: string) {
  const game = deal(CARDS);
  for (const [place, held] of hands.entries()) game.players[place].cards = cards(held);
  game.stock = cards(stock);
  for (const text of moves.split(", ").filter(Boolean)) makeMove(game, moveOf(text));
  return game;
}

const faultOf = (game, text: string) => findIllegal(sightOf(game), moveOf(text));
const owed = (game) => billsOf(game, game.ending).map(totalOf);

test("the dealer gets 13 cards and starts without a draw, the others get 12, and 15 are left", () => {
  const game = deal(CARDS);
  expect(game.players.map((player) => player.cards.length)).toEqual([13, 12, 12]);
  expect([game.stock.length, faultOf(game, "draw")]).toEqual([15, "not_allowed"]);
});

test("aces are low and count 1, faces count 10, and a count leaves out the best melds", () => {
  const melds = ["AS 2S 3S", "7S 7H 7C", "9D TD JD QD KD", "QS KS AS", "7S 7H", "2S 3S 4H"];
  expect(melds.map(cards).map(isMeld)).toEqual([true, true, true, false, false, false]);
  expect(arrange(cards("AS KD QH JC 9S")).count).toBe(40);
  // The run would leave 20, and the set leaves 17.
  expect(arrange(cards("8S 9S TS TH TD")).count).toBe(17);
  expect(arrange(cards("8S 9S TS TH TD TC")).count).toBe(0);
});

describe("a turn", () => {
  const hands = ["2S 3S 4S KD 9C", "KS KH 5S 6S 8D", "7C 7D 7H QC 2D"];

  test("takes the last discard only to expose a meld with it", () => {
    const game = play(hands, "JH JC", "meld 2S 3S 4S, discard KD");
    expect(faultOf(game, "take KS")).toBe("not_a_meld");
    expect(faultOf(game, "take KS KS")).toBe("not_held");
    expect(faultOf(game, "take KS KC")).toBe("not_held");
    makeMove(game, moveOf("take KS KH"));
    expect([game.melds[1].cards, game.discards]).toEqual([cards("KS KH KD"), []]);
  });

  test("lays off only what fits, on anyone's meld", () => {
    const game = play(hands, "JH JC", "meld 2S 3S 4S, discard KD, draw");
    expect(
      ["layOff 0 6S", "layOff 1 5S", "layOff 0 5S 6S"].map((text) => faultOf(game, text)),
    ).toEqual(["does_not_fit", "does_not_fit", undefined]);
  });

  test("may call a draw only with a meld that nobody has added to since the last turn", () => {
    const stock = "JH JC TH TC 8H 8C";
    const round = "draw, discard JC";
    const start = "meld 2S 3S 4S, discard KD, draw";
    expect(faultOf(play(hands, stock, "discard KD"), "callDraw")).toBe("cannot_call");
    expect(
      faultOf(play(hands, stock, `${start}, discard JH, ${round}`), "callDraw"),
    ).toBeUndefined();
    const blocked = `${start}, layOff 0 5S, discard JH, ${round}`;
    expect(faultOf(play(hands, stock, blocked), "callDraw")).toBe("cannot_call");
    const later = `${blocked}, draw, discard TH, draw, discard TC, draw, discard 8H`;
    expect(faultOf(play(hands, stock, later), "callDraw")).toBeUndefined();
  });
});

describe("the end of a hand", () => {
  test("a Tongits costs 3, with 1 for each ace, 3 for a hidden four and 1 if burned", () => {
    const hands = ["9S 9H 9C 9D AS 2S 3S KD", "5H 6H 7H 2D", "QC 2C"];
    const first = "meld 9S 9H 9C 9D, discard KD, draw, meld 5H 6H 7H, discard JH, draw, discard JC";
    const game = play(hands, "JH JC 4S TC", `${first}, draw, meld AS 2S 3S 4S`);
    expect([game.ending, owed(game)]).toEqual([{ how: "tongits", winner: 0 }, [0, 7, 8]]);
  });

  test("the worst loss is the 17 stakes that a seat must hold", () => {
    const fours = ["AS AH AC AD", "2S 2H 2C 2D", "3S 3H 3C 3D"];
    const moves = `${fours.map((four) => `meld ${four}`).join(", ")}, discard KD`;
    expect(owed(play([`${fours.join(" ")} KD`], "JH", moves))).toEqual([0, 17, 17]);
  });

  const opened = (counts: string) =>
    cards(counts).map((card, place) => `${["2S 3S 4S KD", "6H 7H 8H", "QS QH QC"][place]} ${card}`);
  const allOpen =
    "meld 2S 3S 4S, discard KD, draw, meld 6H 7H 8H, discard JH, draw, meld QS QH QC, discard JC";

  test.each([
    ["both fold", "9C 2C 3C", "fold, fold", "draw", 0, [0, 1, 1]],
    ["a challenger is higher", "5C 6C 2C", "challenge, fold", "challenge", 0, [0, 3, 1]],
    ["a challenger ties", "5C 6C 5D", "challenge, challenge", "challenge", 2, [3, 3, 0]],
    ["two challengers tie", "9C 5C 5D", "challenge, challenge", "challenge", 1, [3, 0, 3]],
  ])("a draw in which %s", (_, counts, answers, how, winner, stakes) => {
    const game = play(opened(counts), "JH JC TC", `${allOpen}, callDraw, ${answers}`);
    expect([game.ending, owed(game)]).toEqual([{ how, winner }, stakes]);
  });

  test("a burned player is not asked, and cannot win on the lowest count", () => {
    const moves = "meld 2S 3S 4S, discard KD, draw, discard JH, draw, discard JC";
    expect(owed(play(opened("9C 2C 3C"), "JH JC TC", `${moves}, callDraw`))).toEqual([0, 2, 2]);
    expect(owed(play(opened("9C 2C 3C"), "JH JC", moves))).toEqual([0, 2, 2]);
  });

  test("when the stock ends, a tie goes to whoever drew last, and three burned players still have a winner", () => {
    expect(play(opened("5C 9C 5D"), "JH JC", allOpen).ending).toEqual({ how: "stock", winner: 2 });
    const burned = play(
      opened("5C 2C 5D"),
      "JH JC",
      "discard KD, draw, discard JH, draw, discard JC",
    );
    expect(owed(burned)).toEqual([2, 0, 2]);
  });

  test("four of a kind that is still in the winner's hand is paid for", () => {
    const hands = ["2S 3S 4S KD 9S 9H 9C 9D", "5C", "6C"];
    const moves = "meld 2S 3S 4S, discard KD, draw, discard JH, draw, discard JC";
    expect(owed(play(hands, "JH JC", moves))).toEqual([0, 5, 5]);
  });

  test("a pot that is shared out goes half to the last winner, to the centavo", () => {
    const parts = dividePot(pesos("0.15"), [false, true, false]);
    expect(parts.map(toDecimal)).toEqual(["0.04", "0.08", "0.03"]);
  });
});

/** The rules, apart from the engine's own code. */
function isMeldByHand(meld: string[]): boolean {
  const ranks = meld.map((card) => "A23456789TJQK".indexOf(card[0]));
  const isOneSuit = new Set(meld.map((card) => card[1])).size === 1;
  const isRun = isOneSuit && Math.max(...ranks) - Math.min(...ranks) === meld.length - 1;
  return meld.length >= 3 && (new Set(ranks).size === 1 || isRun);
}

function mayCallByHistory({ deeds, melds, turn }): boolean {
  const since = deeds.slice(deeds.findLastIndex(({ player }) => player === turn) + 1);
  const added = since.filter(({ kind }) => kind === "layOff").flatMap((deed) => deed.cards);
  const exposed = melds.filter(({ owner, isSecret }) => owner === turn && !isSecret);
  return exposed.some((meld) => !meld.cards.some((card) => added.includes(card)));
}

function isLegalByHistory(game, move): boolean {
  const { deeds, players, melds, discards, turn } = game;
  if (deeds.some(({ kind }) => kind === "callDraw"))
    return ["fold", "challenge"].includes(move.kind);
  const hasDrawn = deeds.at(-1)?.kind !== "discard";
  const used = move.kind === "discard" ? [move.card] : move.cards;
  const isHeld =
    new Set(used).size === used.length && used.every((card) => players[turn].cards.includes(card));
  const target = melds[move.meld];
  const rules = {
    draw: () => !hasDrawn,
    callDraw: () => !hasDrawn && mayCallByHistory(game),
    take: () => !hasDrawn && isHeld && isMeldByHand([...used, discards.at(-1)]),
    meld: () => hasDrawn && isHeld && isMeldByHand(used),
    layOff: () => hasDrawn && isHeld && !!target && isMeldByHand([...target.cards, ...used]),
    discard: () => hasDrawn && isHeld,
  };
  return rules[move.kind]?.() ?? false;
}

/** Mostly of the player's own cards, which lie close in rank, so that some are melds. */
function wildMove(game, roll: () => number) {
  const held = [...game.players[game.turn].cards].sort();
  const pick = (list) => list[roll() % list.length];
  const start = roll() % held.length;
  const used = [
    ...held.slice(start, start + 1 + (roll() % 3)),
    ...(roll() % 5 ? [] : [pick(CARDS)]),
  ];
  return { kind: pick(MOVE_KINDS), cards: used, card: used.at(-1), meld: roll() % 4 };
}

function hiddenFrom(game, viewer: number): string[] {
  const secrets = game.melds.filter(({ owner, isSecret }) => isSecret && owner !== viewer);
  const others = game.players.filter((_, place) => place !== viewer);
  return [...game.stock, ...[...secrets, ...others].flatMap((one) => one.cards)];
}

const setup = { smallBlind: "1", bigBlind: "1", players: [0, 1, 2].map(() => ({ stack: "20" })) };
const row = { id: 1n, startedAt: new Date(0), setup, moves: [], result: null };

/** Place −1 is a watcher. */
function leaksTo(game, viewer: number): string[] {
  const sent = JSON.stringify(showTongits(row, game, { hash: "" }, viewer));
  return hiddenFrom(game, viewer).filter((card) => sent.includes(`"${card}"`));
}

function playOut(deck: string[], roll: () => number) {
  const [game, moves, faults] = [deal(deck), [], []];
  while (!game.ending) {
    const tries = Array.from({ length: 6 }, () => wildMove(game, roll));
    faults.push(...tries.filter((move) => isLegal(game, move) !== isLegalByHistory(game, move)));
    const sight = sightOf(game);
    const wild = tries.find((move) => isLegal(game, move));
    const bot = botMove(sight, (roll() % 100) / 100);
    const move = [wild ?? bot, defaultMove(sight), bot, bot, bot][roll() % 5];
    makeMove(game, move);
    moves.push(move);

    const everywhere = [...hiddenFrom(game, -1), ...game.discards];
    everywhere.push(...game.melds.filter((meld) => !meld.isSecret).flatMap((meld) => meld.cards));
    if (everywhere.length !== 52 || new Set(everywhere).size !== 52) faults.push("cards");
    faults.push(...leaksTo(game, (roll() % 4) - 1));
  }
  return { game, moves, faults };
}

test("250 seeded hands conserve cards and chips, take no illegal move and show no hidden card", () => {
  const endings = new Set();
  const anyDeck = fc.shuffledSubarray(CARDS, { minLength: 52 });
  const anyRolls = fc.infiniteStream(fc.noBias(fc.nat(9_999)));
  const property = fc.property(fc.noBias(anyDeck), anyRolls, (deck, rolls) => {
    const { game, moves, faults } = playOut(deck, () => rolls.next().value);
    expect(faults).toEqual([]);
    endings.add(game.ending.how);

    const antesTaken = BigInt(moves.length % 3) * CENTAVO;
    const stakes = { stake: 7n * CENTAVO, antesTaken, rakeBasisPoints: 450, rakeCap: 3n * CENTAVO };
    const { shares, rake } = dividePayments(billsOf(game, game.ending), game.ending.winner, stakes);
    expect(sumOf(shares.map(({ wagered, won }) => wagered - won))).toBe(rake);
    expect(sumOf(shares.map((share) => share.rake))).toBe(rake);
    expect(Math.max(...owed(game))).toBeLessThanOrEqual(17);

    const record = recordOf(game, deck, moves);
    expect(replayRecord(record)?.ending).toEqual(game.ending);
    expect(replayRecord({ ...record, owed: [1, 1, 1] })).toBeUndefined();
    expect(replayRecord({ ...record, moves: [{ kind: "fold" }, ...moves] })).toBeUndefined();
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 16), numRuns: 250, endOnFailure: true });
  expect(endings).toEqual(new Set(["tongits", "stock", "draw", "challenge"]));
});
