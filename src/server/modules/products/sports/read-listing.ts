import type { TypedMarket } from "#contract/admin/sports";
import {
  kindsOf,
  MOST_MARKETS,
  readLine,
  readOdds,
  SIDES,
  type Sport,
  sidesOf,
} from "#maths/sports/markets";
import { showMoment } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { isRefusal, type Refusal } from "#platform/refusal";
import { cleanCell } from "#platform/sheets/cells";
import { refuse } from "./refusals.ts";
import { foldName, type MarketName, marketName } from "./rules.ts";
import type { Listing, Price } from "./store.ts";

const LONGEST_NAME = 60;
const FURTHEST_START = 366 * DAY;
const nameTitles = { league: "League", home: "Home", away: "Away" } as const;

export type Draft = Omit<Listing, "prices"> & { markets: TypedMarket[] };

/** Reads a fixture as it was typed, in a form, a file or a feed. */
export function readListing(draft: Draft, now: Date, timeZone: string): Listing | Refusal {
  const { sport, startsAt } = draft;
  const names = { league: "", home: "", away: "" };
  for (const field of ["league", "home", "away"] as const) {
    names[field] = cleanCell(draft[field]);
    if (names[field] && names[field].length <= LONGEST_NAME) continue;
    const title = nameTitles[field];
    return refuse("fixture_name_wrong", { title, limit: LONGEST_NAME }).at(field);
  }
  if (foldName(names.home) === foldName(names.away)) return refuse("fixture_same_sides");
  if (startsAt <= now || startsAt > shifted(now, FURTHEST_START)) {
    return refuse("fixture_start_wrong", { start: showMoment(startsAt, timeZone) });
  }
  const prices = readMarkets(sport, draft.markets);
  return isRefusal(prices) ? prices : { sport, ...names, startsAt, prices };
}

function readMarkets(sport: Sport, markets: TypedMarket[]): Price[] | Refusal {
  if (markets.length === 0 || markets.length > MOST_MARKETS) {
    return refuse("markets_miscounted", { limit: MOST_MARKETS });
  }
  const prices: Price[] = [];
  for (const typed of markets) {
    const line = lineOf(typed);
    if (isRefusal(line)) return line;
    const market = marketName({ ...typed, line });
    if (prices.some((price) => marketName(price) === market)) {
      return refuse("market_twice", { market });
    }
    const more = readPrices(sport, { kind: typed.kind, line }, typed.odds);
    if (isRefusal(more)) return more;
    prices.push(...more);
  }
  return prices;
}

function lineOf({ kind, line: typed }: TypedMarket): number | Refusal {
  if (kind === "winner") return 0;
  const line = readLine(typed);
  if (line !== undefined && (kind === "handicap" || line > 0)) return line;
  const example = kind === "total" ? "2.5" : "-0.25";
  return refuse("market_line_wrong", { kind, line: typed, example });
}

function readPrices(sport: Sport, name: MarketName, typed: TypedMarket["odds"]): Price[] | Refusal {
  const market = marketName(name);
  if (!kindsOf(sport).includes(name.kind)) return refuse("market_not_in_sport", { market });
  const sides = sidesOf(sport, name.kind);
  const stray = SIDES.find((side) => typed[side] && !sides.includes(side));
  if (stray) return refuse("market_side_unknown", { market, side: stray });

  const prices: Price[] = [];
  for (const side of sides) {
    const text = typed[side]?.trim();
    if (!text) return refuse("market_odds_missing", { market, side });
    const odds = readOdds(text);
    if (!odds) return refuse("market_odds_wrong", { market, side, odds: text });
    prices.push({ ...name, side, odds });
  }
  return isSureWin(prices) ? refuse("market_gives_away", { market }) : prices;
}

/** The implied chances add up to less than one. Multiplied out, so that the sum is exact. */
function isSureWin(prices: Price[]): boolean {
  const product = prices.reduce((total, { odds }) => total * BigInt(odds), 1n);
  const chances = prices.reduce((total, { odds }) => total + (100n * product) / BigInt(odds), 0n);
  return chances < product;
}
