import type * as contract from "#contract/admin/sports";
import { kindsOf, type MarketKind, sidesOf } from "#maths/sports/markets";

export type MarketValues = contract.TypedMarket & { key: number };
export type Values = Omit<contract.FixtureDraft, "markets"> & { markets: MarketValues[] };

let lastKey = 0;

export function marketValues(kind: MarketKind, line = "", odds = {}): MarketValues {
  lastKey += 1;
  return { key: lastKey, kind, line, odds };
}

export function valuesOf(fixture: contract.FixtureRow | undefined): Values {
  const { sport = "basketball", league = "", home = "", away = "", startsAt = "" } = fixture ?? {};
  const markets = fixture?.markets
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map(({ kind, line, selections }) => {
      const odds = Object.fromEntries(selections.map((each) => [each.side, each.odds]));
      return marketValues(kind, String(line), odds);
    });
  const blank = kindsOf(sport).map((kind) => marketValues(kind));
  return { sport, league, home, away, startsAt, markets: markets ?? blank };
}

/** Leaves out untouched markets, and whatever the chosen sport does not show. */
export function toDraft({ markets, ...facts }: Values): contract.FixtureDraft {
  const typed = markets
    .filter(({ kind }) => kindsOf(facts.sport).includes(kind))
    .map(({ kind, line, odds }) => {
      const shown = sidesOf(facts.sport, kind).map((side) => [side, odds[side] ?? ""]);
      return { kind, line, odds: Object.fromEntries(shown) };
    });
  const isTouched = ({ kind, line, odds }: contract.TypedMarket): boolean =>
    Object.values(odds).some(Boolean) || (kind !== "winner" && line !== "");
  return { ...facts, markets: typed.filter(isTouched) };
}
