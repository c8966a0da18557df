import { type Backed, MARKET_KINDS, SIDES, showLine } from "#maths/sports/markets";
import { dayOf } from "#platform/calendar";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { Listing, StoredFixture, StoredSelection } from "./store.ts";

export type MarketName = Pick<Backed, "kind" | "line">;

export function matchName({ home, away }: Pick<Listing, "home" | "away">): string {
  return `${home} v ${away}`;
}

export function marketName({ kind, line }: MarketName): string {
  const title = { winner: "Winner", handicap: "Handicap", total: "Total" }[kind];
  return `${title} ${showLine({ kind, line, side: "home" })}`.trim();
}

export function foldName(name: string): string {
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
  return [sport, foldName(home), foldName(away), dayOf(startsAt, timeZone)].join(" ");
}

export function isBeforeStart({ state, startsAt }: StoredFixture, now: Date): boolean {
  return state === "open" && now < startsAt;
}

export function feedHoldOf(fixture: StoredFixture, now: Date): "stale" | "dropped" | null {
  const { isPricedByFeed, isDropped, pricesExpireAt } = fixture;
  if (!isPricedByFeed || !pricesExpireAt) return null;
  if (isDropped) return "dropped";
  return pricesExpireAt <= now ? "stale" : null;
}

export function waitsForStaff({ proposal, question }: StoredFixture): boolean {
  return proposal !== null || question !== null;
}

/** Why a selection takes no bet now, if it takes none. */
export function checkOnSale(
  fixture: StoredFixture,
  selection: StoredSelection,
  now: Date,
): Refusal | undefined {
  const match = matchName(fixture);
  if (!isBeforeStart(fixture, now)) return refuse("match_started", { match });
  const isHeld = fixture.isSuspended || waitsForStaff(fixture) || feedHoldOf(fixture, now) !== null;
  return isHeld || selection.isSuspended || selection.isWithdrawn
    ? refuse("market_suspended", { match })
    : undefined;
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
