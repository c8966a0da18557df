import { pesos } from "#maths/money";
import { type Choices, defaultMove, least, type Move } from "#maths/poker/betting";
import type { HandRank } from "#maths/poker/games";
import { rankOf } from "./evaluate.ts";

const CHIP = pesos("1");
const RANKS = "23456789TJQKA";
const MADE_HANDS: Partial<Record<HandRank, number>> = { highCard: 0.15, pair: 0.5, twoPair: 0.7 };

/** All that a bot knows, which is what a player in its seat would. */
interface BotView {
  cards: string[];
  board: string[];
  pot: bigint;
  choices: Choices;
}

/** A loose, simple opponent. `whim` is a random number from 0 to 1. */
export function botMove({ cards, board, pot, choices }: BotView, whim: number): Move {
  const { toCall, raise } = choices;
  const confidence = judge(cards, board) + (whim - 0.5) * 0.5;
  if (raise && confidence > (toCall === 0n ? 0.6 : 0.8)) {
    return { kind: "raise", to: least(raise.min + (pot / 3n / CHIP) * CHIP, raise.max) };
  }
  const price = Number((toCall * 100n) / (pot + toCall)) / 100;
  return toCall > 0n && confidence > price + 0.05 ? { kind: "call" } : defaultMove(choices);
}

/** From 0, hopeless, to 1. */
function judge(cards: string[], board: string[]): number {
  if (board.length > 0) return MADE_HANDS[rankOf([...cards, ...board])] ?? 0.9;
  const [first = 0, second = 0] = cards.map((card) => RANKS.indexOf(card.charAt(0)));
  return first === second ? 0.55 + first / 30 : 0.1 + (first + second) / 40;
}
