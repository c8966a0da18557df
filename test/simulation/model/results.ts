import { type Bet, type Ending, endBets } from "./bets.ts";
import type { Made, Model, Staff } from "./model.ts";
import { sum, wholeCentavos } from "./money.ts";

export interface TableRound {
  gameId: "roulette" | "dragon-tiger" | "rush-bingo";
  round: number;
  paysAt: number;
  isPaid: boolean;
  slips: { bet: Bet; chips: Chip[] }[];
}

export interface Chip {
  spot: string;
  stake: bigint;
}

const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export function roulettePayout(chips: Chip[], pocket: number): bigint {
  const multiples: Record<string, bigint> = { [`number-${pocket}`]: 36n };
  if (pocket > 0) {
    multiples[RED.includes(pocket) ? "red" : "black"] = 2n;
    multiples[`dozen-${Math.ceil(pocket / 12)}`] = 3n;
  }
  return sum(chips, ({ spot, stake }) => stake * (multiples[spot] ?? 0n));
}

const RANKS = "A23456789TJQK";

export function duelPayout(
  chips: Chip[],
  { dragon, tiger }: Record<"dragon" | "tiger", string>,
): bigint {
  const lead = RANKS.indexOf(dragon.charAt(0)) - RANKS.indexOf(tiger.charAt(0));
  const halves: Record<string, bigint> =
    lead === 0 ? { tie: 24n, dragon: 1n, tiger: 1n } : { [lead > 0 ? "dragon" : "tiger"]: 4n };
  return sum(chips, ({ spot, stake }) => (stake * (halves[spot] ?? 0n)) / 2n);
}

/** A Lucky 9 ranks above any other nine. */
function rankOf(cards: string[]): number {
  const values = cards.map((card) => Math.max("_A23456789".indexOf(card.charAt(0)), 0));
  const points = values.reduce((total, value) => total + value) % 10;
  return points === 9 && cards.length === 2 ? 10 : points;
}

export function lucky9Payout(stake: bigint, hands: Record<"player" | "dealer", string[]>): bigint {
  const [player, dealer] = [rankOf(hands.player), rankOf(hands.dealer)];
  if (player === 10) return dealer === 10 ? stake : (stake * 5n) / 2n;
  return player > dealer ? stake * 2n : 0n;
}

/** Of 10,001 rolls, those strictly under the target win. */
export function dicePayout(stake: bigint, under: number, roll: number): bigint {
  return roll < under ? (stake * 9_900n) / BigInt(under * 100) : 0n;
}

export interface Draw extends Made {
  gameId: "five-5m" | "five-daily";
  issue: string;
  drawsAt: number;
  numbers?: string;
  isCancelled: boolean;
  /** Of its cancellation. */
  firstApprover?: Staff;
  /** Odds are in hundredths. */
  tickets: { bet: Bet; lines: { pick: string; stake: bigint; odds: bigint }[] }[];
}

/** Each line is on the last digit. */
function wins(pick: string, numbers = ""): boolean {
  const digit = Number(numbers.at(-1));
  return [String(digit), digit >= 5 ? "big" : "small", digit % 2 ? "odd" : "even"].includes(pick);
}

/** A correction settles a ticket again if any line's result changes, even for the same payout. */
export function settleDraw(model: Model, draw: Draw, numbers: string): void {
  const { tickets } = draw;
  const redone = tickets.filter(({ lines }) =>
    lines.some(({ pick }) => wins(pick, numbers) !== wins(pick, draw.numbers)),
  );
  const endings = tickets.map(({ bet, lines }): [Bet, Ending] => {
    const won = lines.filter(({ pick }) => wins(pick, numbers));
    return [bet, sum(won, ({ stake, odds }) => (stake * odds) / 100n)];
  });
  draw.numbers = numbers;
  endBets(
    model,
    endings,
    redone.map(({ bet }) => bet),
  );
}

export type Score = { home: number; away: number } | "void";

/** Each says by how many goals it is ahead of its line. Odds are in hundredths. */
export const SELECTIONS = {
  "winner home": { odds: 200n, lead: (home: number, away: number) => home - away - 0.5 },
  "winner away": { odds: 360n, lead: (home: number, away: number) => away - home - 0.5 },
  "handicap home": { odds: 190n, lead: (home: number, away: number) => home - away - 0.25 },
  "handicap away": { odds: 190n, lead: (home: number, away: number) => away - home + 0.25 },
  "total over": { odds: 140n, lead: (home: number, away: number) => home + away - 2 },
  "total under": { odds: 270n, lead: (home: number, away: number) => 2 - home - away },
};
export type Selection = keyof typeof SELECTIONS;

export interface Match extends Made {
  id: string;
  startsAt: number;
  selectionIds: Record<string, string>;
  score?: Score;
  /** A score or a void was entered, and nobody has confirmed it. */
  isUnconfirmed?: boolean;
  slips: Slip[];
}

export interface Slip {
  bet: Bet;
  legs: Leg[];
  /** What was accepted, the legs that had a result then, and what they multiplied the stake by. */
  cashOut?: { amount: bigint; decided: Leg[]; factor: bigint };
}

export interface Leg {
  match: Match;
  selection: Selection;
}

/** An accumulator ends at its first lost leg. */
export function slipEnding({ bet: { stake }, legs, cashOut }: Slip): Ending {
  if (cashOut) return (cashOut.amount * factorOfAll(cashOut.decided)) / cashOut.factor;
  if (legs.every(({ match }) => match.score === "void")) return "refund";
  const factors = legs.map(factorOf);
  if (factors.includes(0n)) return 0n;
  if (factors.includes(undefined)) return undefined;
  const product = factors.reduce<bigint>((total, factor = 0n) => total * factor, stake);
  return product / 200n ** BigInt(legs.length);
}

/** In two-hundredths. A quarter line is half the stake on each of the lines beside it. */
function factorOf({ match: { score }, selection }: Leg): bigint | undefined {
  if (score === undefined) return undefined;
  if (score === "void") return 200n;
  const { odds, lead } = SELECTIONS[selection];
  const ahead = lead(score.home, score.away);
  const halves = Math.abs(ahead) === 0.25 ? [ahead - 0.25, ahead + 0.25] : [ahead, ahead];
  return sum(halves, (half) => (half > 0 ? odds : BigInt(half === 0) * 100n));
}

export function factorOfAll(legs: Leg[]): bigint {
  return legs.reduce((total, leg) => total * (factorOf(leg) ?? 0n), 1n);
}

/** What each market's chances add up to: 1/2 + 1/3.2 + 1/3.6, 2/1.9, and 1/1.4 + 1/2.7. */
const BOOKS: Record<string, [bigint, bigint]> = {
  winner: [157n, 144n],
  handicap: [20n, 19n],
  total: [205n, 189n],
};

/** Prices never move here, so a leg to come is worth its stake without the margin. The fee is 2%. */
export function cashOutOffer({ bet, legs }: Slip): bigint {
  let [over, under] = [98n, 100n];
  for (const leg of legs) {
    const [book, whole] = BOOKS[leg.selection.split(" ")[0] ?? ""] ?? [1n, 1n];
    const factor = factorOf(leg);
    over *= factor ?? whole;
    under *= factor === undefined ? book : 200n;
  }
  return wholeCentavos((bet.stake * over) / under);
}
