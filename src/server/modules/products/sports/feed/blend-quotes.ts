import type { TypedMarket } from "#contract/admin/sports";
import { showHundredths } from "#maths/hundredths";
import {
  MARKET_KINDS,
  readLine,
  readOdds,
  type Side,
  type Sport,
  sidesOf,
} from "#maths/sports/markets";
import { MINUTE } from "#platform/clock";
import { groupedBy } from "#platform/database/sql";
import type { Quote } from "./odds-feed.ts";

/** A bookmaker who suspends a market stops refreshing it, and the feed repeats it for a while. */
const LONGEST_LAG = 5 * MINUTE;
/** Beyond these, a quote is a mistake or an exchange without takers. */
const BOOK = { least: 0.97, most: 1.25 };

export function newestOf(quotes: Quote[]): number {
  return quotes.reduce((newest, { seenAt }) => Math.max(newest, seenAt.getTime()), 0);
}

/** The bookmakers' mean chances at the line that most of them quote, with our margin for theirs. */
export function blendQuotes(sport: Sport, quotes: Quote[], marginPercent: number): TypedMarket[] {
  const newest = newestOf(quotes);
  const usable = quotes.filter(
    (quote) => newest - quote.seenAt.getTime() <= LONGEST_LAG && isSound(sport, quote),
  );
  return MARKET_KINDS.flatMap((kind) => {
    const ofKind = usable.filter((quote) => quote.kind === kind);
    const [commonest] = [...groupedBy(ofKind, ({ line }) => line)].sort(
      ([line, some], [otherLine, others]) => others.length - some.length || line - otherLine,
    );
    if (!commonest) return [];
    const [line, agreed] = commonest;
    const odds = sidesOf(sport, kind).map((side): [Side, string] => {
      const chance = agreed.reduce((total, quote) => total + chanceOf(sport, quote, side), 0);
      return [side, priceOf(chance / agreed.length, marginPercent)];
    });
    if (!odds.every(([, text]) => readOdds(text))) return [];
    return [{ kind, line: String(line), odds: Object.fromEntries(odds) }];
  });
}

function bookOf(prices: (number | undefined)[]): number {
  return prices.reduce<number>((total, odds = Number.NaN) => total + 1 / odds, 0);
}

function isSound(sport: Sport, { kind, line, odds }: Quote): boolean {
  const book = bookOf(Object.values(odds));
  const isLine = readLine(String(line)) !== undefined && (kind !== "total" || line > 0);
  // Basketball's three-way prices are for regular time, and ours include overtime.
  const isOurs = sport !== "basketball" || odds.draw === undefined;
  const isWhole = sidesOf(sport, kind).every((side) => odds[side] !== undefined);
  return isLine && isOurs && isWhole && book >= BOOK.least && book <= BOOK.most;
}

/** Among our own sides only, since a drawn bout is a push. */
function chanceOf(sport: Sport, { kind, odds }: Quote, side: Side): number {
  return bookOf([odds[side]]) / bookOf(sidesOf(sport, kind).map((each) => odds[each]));
}

function priceOf(chance: number, marginPercent: number): string {
  const hundredths = 10_000 / (chance * (100 + marginPercent));
  return showHundredths(Math.floor(hundredths + 1e-9));
}
