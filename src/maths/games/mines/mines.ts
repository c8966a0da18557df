import type { Floats } from "../../fairness.ts";
import { type Money, scale, ZERO } from "../../money.ts";
import { choose, drawFrom, numbersBelow } from "../counting.ts";
import type { Fraction } from "../fraction.ts";

export const TILES = 25;
export const MOST_MINES = TILES - 1;
export const MINES_RETURN: Fraction = { numerator: 97n, denominator: 100n };
/** A round cashes out by itself before it could pass this, or most bets could pass any maximum win. */
export const HIGHEST_MINES_MULTIPLIER = 1_000;

export interface MinesBet {
  mines: number;
}

/** Tiles count from 0, row by row. */
export interface Minefield {
  opened: number[];
  /** Left out until the round is over. */
  mines?: number[];
}

/** A round with n mines has them under the first n of these tiles. */
export function drawMineOrder(floats: Floats): number[] {
  return drawFrom(numbersBelow(TILES), MOST_MINES, floats);
}

/** The return ÷ the chance of finding so many gems, so stopping anywhere returns the same. */
export function gemsPayout(stake: Money, { mines }: MinesBet, gems: number): Money {
  return scale(
    stake,
    MINES_RETURN.numerator * choose(TILES, gems),
    MINES_RETURN.denominator * choose(TILES - mines, gems),
  );
}

/** The count of gems at which a round cashes out by itself. */
export function mostGems({ mines }: MinesBet): number {
  const { numerator, denominator } = MINES_RETURN;
  const highest = BigInt(HIGHEST_MINES_MULTIPLIER) * denominator;
  const isReachable = (gems: number): boolean =>
    numerator * choose(TILES, gems) <= highest * choose(TILES - mines, gems);
  return numbersBelow(TILES - mines).filter((found) => isReachable(found + 1)).length;
}

/** What a round pays if it ends with these tiles opened. */
export function endMines(
  stake: Money,
  bet: MinesBet,
  order: number[],
  opened: number[],
): { outcome: Required<Minefield>; payout: Money } {
  const mines = order.slice(0, bet.mines);
  const hasHitMine = opened.some((tile) => mines.includes(tile));
  const payout = hasHitMine ? ZERO : gemsPayout(stake, bet, opened.length);
  return { outcome: { opened, mines }, payout };
}
