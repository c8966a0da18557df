import type { TypedMarket } from "#contract/admin/sports";
import {
  type Backed,
  kindsOf,
  MARKET_KINDS,
  MOST_MARKETS,
  readLine,
  readOdds,
  SIDES,
  type Sport,
  showLine,
  sidesOf,
} from "#maths/sports/markets";
import { dayOf, showMoment } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { cleanCell } from "#platform/csv/cells";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { Listing, Price, StoredFixture, StoredSelection } from "./store.ts";

const LONGEST_NAME = 60;
const FURTHEST_START = 366 * DAY;
const nameTitles = { league: "League", home: "Home", away: "Away" } as const;

export type Draft = Omit<Listing, "prices"> & { markets: TypedMarket[] };
type MarketName = Pick<Backed, "kind" | "line">;

export function matchName({ home, away }: Pick<Listing, "home" | "away">): string {
  return `${home} v ${away}`;
}

export function marketName({ kind, line }: MarketName): string {
  const title = { winner: "Winner", handicap: "Handicap", total: "Total" }[kind];
  return `${title} ${showLine({ kind, line, side: "home" })}`.trim();
}

function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\s]/gu, "");
}

/** Two listings with the same key are one match. */
export function matchKeyOf(
  { sport, home, away, startsAt }: Omit<Listing, "prices">,
  timeZone: string,
): string {
  return [sport, fold(home), fold(away), dayOf(startsAt, timeZone)].join(" ");
}

export function isBeforeStart({ state, startsAt }: StoredFixture, now: Date): boolean {
  return state === "open" && now < startsAt;
}

/** Why a selection takes no bet now, if it takes none. */
export function checkOnSale(
  fixture: StoredFixture,
  selection: StoredSelection,
  now: Date,
): Refusal | undefined {
  const match = matchName(fixture);
  if (!isBeforeStart(fixture, now)) return refuse("match_started", { match });
  const isHeld = fixture.isSuspended || fixture.proposal !== null || selection.isSuspended;
  return isHeld || selection.isWithdrawn ? refuse("market_suspended", { match }) : undefined;
}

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
  if (fold(names.home) === fold(names.away)) return refuse("fixture_same_sides");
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

/** Groups prices into markets, in the order that screens show them. */
export function byMarket<Item extends Backed>(items: Item[]): [Item, ...Item[]][] {
  const rank = (item: Item): number => MARKET_KINDS.indexOf(item.kind);
  const sorted = items.toSorted(
    (first, second) =>
      rank(first) - rank(second) ||
      first.line - second.line ||
      SIDES.indexOf(first.side) - SIDES.indexOf(second.side),
  );
  const markets = new Map<string, [Item, ...Item[]]>();
  for (const item of sorted) {
    const earlier = markets.get(marketName(item));
    markets.set(marketName(item), earlier ? [...earlier, item] : [item]);
  }
  return [...markets.values()];
}
