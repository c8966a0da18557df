import { DECK, HAND_PAYS, handOf } from "#maths/games/jacks-or-better/jacks-or-better";

const HOLDS = 32;
/** C(47, cards drawn), by the cards held. */
const DRAWS = [1_533_939, 178_365, 16_215, 1_081, 47, 1];
const COMMON_DRAWS = 7_669_695;

const binomial = (n: number, k: number): number => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);
const BINOMIALS = Int32Array.from({ length: 6 * 52 }, (_, at) =>
  binomial(at % 52, Math.floor(at / 52)),
);
const SIZES = Int32Array.from(
  { length: HOLDS },
  (_, hold) => hold.toString(2).replaceAll("0", "").length,
);

/** Calls `visit` for every hand, with each of its 32 subsets' rank among the sets of that size. */
function forEveryHand(visit: (hand: number[], ranks: Int32Array) => void) {
  const hand = [0, 0, 0, 0, 0];
  const ranks = new Int32Array(HOLDS);
  function deal(place: number, lowest: number) {
    const bit = 1 << place;
    for (let card = lowest; card < 52; card += 1) {
      hand[place] = card;
      for (let subset = 0; subset < bit; subset += 1) {
        ranks[subset | bit] = ranks[subset] + BINOMIALS[(SIZES[subset] + 1) * 52 + card];
      }
      if (place === 4) visit(hand, ranks);
      else deal(place + 1, card + 1);
    }
  }
  deal(0, 0);
}

/** Hands of the same ranks differ only in being a flush, so each kind is named once. */
function handNamer() {
  const names = new Map<number, string>();
  return (hand: number[]) => {
    let kind = hand.every((card) => card % 4 === hand[0] % 4) ? 1 : 0;
    for (const card of hand) kind = kind * 13 + (card >> 2);
    if (!names.has(kind)) names.set(kind, handOf(hand.map((card) => DECK[card])));
    return names.get(kind);
  };
}

/**
 * Counts Jacks or Better exactly. The first pass totals the pay of all hands that contain each set
 * of cards. The second takes away, by inclusion and exclusion, those that contain a discard, which
 * leaves each hold's total over its draws, and keeps each deal's best.
 */
export function countBestPlay() {
  const totals = [0, 1, 2, 3, 4, 5].map((size) => new Int32Array(binomial(52, size)));
  const hands: Record<string, number> = {};
  const nameOf = handNamer();
  forEveryHand((hand, ranks) => {
    const name = nameOf(hand);
    hands[name] = (hands[name] ?? 0) + 1;
    const pay = HAND_PAYS[name];
    if (pay > 0)
      for (let hold = 0; hold < HOLDS; hold += 1) totals[SIZES[hold]][ranks[hold]] += pay;
  });

  let numerator = 0;
  const pays = new Int32Array(HOLDS);
  const weights = DRAWS.map((draws) => COMMON_DRAWS / draws);
  forEveryHand((_, ranks) => {
    for (let hold = 0; hold < HOLDS; hold += 1) pays[hold] = totals[SIZES[hold]][ranks[hold]];
    for (let bit = 1; bit < HOLDS; bit *= 2) {
      for (let hold = bit; hold < HOLDS; hold = (hold + 1) | bit) pays[hold ^ bit] -= pays[hold];
    }
    let best = 0;
    for (let hold = 0; hold < HOLDS; hold += 1) {
      best = Math.max(best, pays[hold] * weights[SIZES[hold]]);
    }
    numerator += best;
  });

  const denominator = binomial(52, 5) * COMMON_DRAWS;
  return { hands, bestPlay: { numerator: BigInt(numerator), denominator: BigInt(denominator) } };
}
