import { arrange, byRank, bySuit } from "#maths/games/tongits/melds";

/** In percent of the hand's width. */
export const CARD_WIDTH = 17;
const GROUP_GAP = 3;
const LONGEST_ROW = 8;

export interface Order {
  isGrouped: boolean;
  isBySuit: boolean;
}

interface Sorted {
  card: string;
  /** Which of the hand's melds it is shown in, if any. */
  meld: number | undefined;
}

export interface Slot extends Sorted {
  row: number;
  left: number;
  order: number;
}

/** Two rows give each card a thumb's width on the narrowest phone. */
export function layOutHand(cards: string[], order: Order): Slot[] {
  const sorted = sortHand(cards, order);
  const split = findSplit(sorted);
  return [sorted.slice(0, split), sorted.slice(split)]
    .flatMap((inRow, row) => spread(inRow).map((slot) => ({ ...slot, row })))
    .map((slot, index) => ({ ...slot, order: index }));
}

function sortHand(cards: string[], { isGrouped, isBySuit }: Order): Sorted[] {
  const { melds, loose } = isGrouped ? arrange(cards) : { melds: [], loose: cards };
  return [
    ...melds.flatMap((inMeld, meld) => inMeld.map((card) => ({ card, meld }))),
    ...(isBySuit ? bySuit : byRank)(loose).map((card) => ({ card, meld: undefined })),
  ];
}

/** As near the middle as keeps every meld in one row. */
function findSplit(sorted: Sorted[]): number {
  const middle = Math.floor(sorted.length / 2);
  const isClean = (split: number): boolean => {
    const meld = sorted[split]?.meld;
    const fits = Math.max(split, sorted.length - split) <= LONGEST_ROW;
    return fits && (meld === undefined || meld !== sorted[split - 1]?.meld);
  };
  return [0, 1, -1, 2, -2].map((step) => middle + step).find(isClean) ?? middle;
}

function spread(row: Sorted[]): (Sorted & { left: number })[] {
  const gapsBefore = (index: number): number =>
    row.slice(1, index + 1).filter(({ meld }, before) => meld !== row[before]?.meld).length;
  const steps = Math.max(row.length - 1, 0);
  const fixed = CARD_WIDTH + GROUP_GAP * gapsBefore(steps);
  const stride = Math.min(CARD_WIDTH - 2, (100 - fixed) / (steps || 1));
  const margin = (100 - fixed - stride * steps) / 2;
  return row.map((sorted, index) => ({
    ...sorted,
    left: margin + index * stride + gapsBefore(index) * GROUP_GAP,
  }));
}
