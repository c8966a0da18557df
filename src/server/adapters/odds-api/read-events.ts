import { z } from "zod";
import { MARKET_KINDS, type MarketKind, type Side, type Sport } from "#maths/sports/markets";
import type { Score } from "#maths/sports/settle";
import type { FeedMatch, Quote, QuotedMatch, ScoredMatch } from "#modules/products/sports";

export const MARKET_KEYS = { winner: "h2h", handicap: "spreads", total: "totals" };

const moment = z.iso.datetime({ offset: true }).transform((text) => new Date(text));
export const wireKey = z.string().regex(/^[\w-]{1,80}$/);

/** Leaves out what cannot be read, so that one odd entry does not cost the rest. */
export function readEach<Schema extends z.ZodType>(
  schema: Schema,
  items: unknown[],
): z.output<Schema>[] {
  return items.flatMap((item) => {
    const parsed = schema.safeParse(item);
    return parsed.success ? [parsed.data] : [];
  });
}

const event = z.object({
  id: wireKey,
  sport_title: z.string().optional(),
  commence_time: moment,
  home_team: z.string(),
  away_team: z.string(),
});

const outcome = z.object({
  name: z.string(),
  price: z.number().gt(1),
  point: z.number().nullish(),
});
const market = z.object({
  key: z.string(),
  last_update: moment.nullish(),
  outcomes: z.array(outcome),
});
const bookmaker = z.object({
  key: wireKey,
  last_update: moment.nullish(),
  markets: z.array(z.unknown()),
});
const quotedEvent = event.extend({ bookmakers: z.array(z.unknown()) });

const scoredEvent = event.extend({
  completed: z.boolean(),
  last_update: moment.nullish(),
  scores: z.array(z.object({ name: z.string(), score: z.coerce.string() })).nullish(),
});

type WireEvent = z.output<typeof event>;
type Outcome = z.output<typeof outcome>;

function matchOf(sport: Sport, { id, home_team, away_team, commence_time }: WireEvent): FeedMatch {
  return { reference: id, sport, home: home_team, away: away_team, startsAt: commence_time };
}

export function readQuotedMatches(
  sport: Sport,
  items: unknown[],
  isWanted: (quote: Quote) => boolean,
): QuotedMatch[] {
  return readEach(quotedEvent, items).map((quoted) => ({
    ...matchOf(sport, quoted),
    league: quoted.sport_title,
    quotes: readEach(bookmaker, quoted.bookmakers)
      .flatMap((each) => quotesOf(quoted, each))
      .filter(isWanted),
  }));
}

function quotesOf(match: WireEvent, source: z.output<typeof bookmaker>): Quote[] {
  return readEach(market, source.markets).flatMap(({ key, last_update, outcomes }) => {
    const kind = MARKET_KINDS.find((each) => MARKET_KEYS[each] === key);
    const seenAt = last_update ?? source.last_update;
    const prices = kind && pricesOf(match, kind, outcomes);
    return prices && seenAt ? [{ bookmaker: source.key, kind, seenAt, ...prices }] : [];
  });
}

/** Outcomes come in any order. Nothing, unless each is a side of its own on the one line. */
function pricesOf(
  { home_team, away_team }: WireEvent,
  kind: MarketKind,
  outcomes: Outcome[],
): Pick<Quote, "line" | "odds"> | undefined {
  const sides = new Map<string, Side>([
    [home_team, "home"],
    [away_team, "away"],
    ["Draw", "draw"],
    ["Over", "over"],
    ["Under", "under"],
  ]);
  const odds: Quote["odds"] = {};
  const lines = new Set<number>();
  for (const { name, price, point } of outcomes) {
    const side = sides.get(name);
    const own = kind === "winner" ? 0 : point;
    if (!side || odds[side] || typeof own !== "number") return undefined;
    odds[side] = price;
    lines.add(side === "away" ? 0 - own : own);
  }
  const [line] = lines;
  return line === undefined || lines.size > 1 ? undefined : { line, odds };
}

export function readScoredMatches(sport: Sport, items: unknown[]): ScoredMatch[] {
  return readEach(scoredEvent, items).map((scored) => ({
    ...matchOf(sport, scored),
    score: scored.completed ? scoreOf(sport, scored) : undefined,
    seenAt: scored.last_update ?? undefined,
  }));
}

function scoreOf(sport: Sport, scored: z.output<typeof scoredEvent>): Score | undefined {
  const [home, away] = [scored.home_team, scored.away_team].map((team) => {
    const text = scored.scores?.find(({ name }) => name === team)?.score ?? "";
    return /^\d{1,3}$/.test(text) ? Number(text) : undefined;
  });
  if (home === undefined || away === undefined) return undefined;
  // Basketball is played until one side wins, so a level score is of a game that was called off.
  return sport === "basketball" && home === away ? undefined : { home, away };
}
