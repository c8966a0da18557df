import { z } from "zod";
import { MARKET_KINDS, MOST_LEGS, SIDES, SPORTS } from "#maths/sports/markets";
import { VERDICTS } from "#maths/sports/settle";
import { endpoint } from "./endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId, typedAmount } from "./fields.ts";

export const sport = z.enum(SPORTS);
const odds = z.string().meta({ examples: ["1.90"] });
const points = z.number().int().min(0).max(999);

export const matchResult = z.union([
  z.literal("void"),
  z.object({ home: points, away: points, rounds: z.number().int().min(0).max(15).optional() }),
]);

export const match = z.object({
  id: z.string(),
  sport,
  league: z.string(),
  home: z.string(),
  away: z.string(),
  startsAt: moment,
  /** The teams are fictional, and the sandbox feed makes up the result. */
  isSandbox: z.boolean(),
  result: matchResult.nullable(),
  isCorrected: z.boolean(),
});

export const selection = z.object({
  id: z.string(),
  kind: z.enum(MARKET_KINDS),
  /** A handicap is the home side's, so the away side gets its opposite. A winner's line is 0. */
  line: z.number(),
  side: z.enum(SIDES),
  odds,
});

export const market = selection.pick({ kind: true, line: true }).extend({
  isOpen: z.boolean(),
  selections: z.array(selection),
});

const fixture = match.extend({ markets: z.array(market) });
const leg = z.object({ match, selection, verdict: z.enum(VERDICTS).nullable() });

export const sportsBet = z.object({
  id: z.string(),
  roundId: z.string(),
  status: z.enum(["open", "cashed_out", ...VERDICTS]),
  stake: amount,
  /** Of all legs together, rounded down. */
  odds,
  /** The most that the bet can still pay. */
  possiblePayout: amount,
  payout: amount,
  placedAt: moment,
  /** Each at the odds that were taken. */
  legs: z.array(leg),
});

const ownBet = sportsBet.extend({
  /** What the bet can be cashed out for now, if it can. */
  cashOutOffer: amount.nullable(),
});

const cashOutOrder = z.object({ betId: recordId, amount: typedAmount });

const betOrder = z.object({
  stake: typedAmount,
  legs: z
    .array(z.object({ selectionId: recordId, odds: z.union([odds.max(12), z.number()]) }))
    .min(1)
    .max(MOST_LEGS),
});

const fixtureFilter = z.object({
  sport: sport.optional(),
  league: z.string().max(60).optional(),
  cursor: recordId.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(40),
});

export type Match = z.output<typeof match>;
export type Selection = z.output<typeof selection>;
export type Market = z.output<typeof market>;
export type Fixture = z.output<typeof fixture>;
export type FixtureFilter = z.output<typeof fixtureFilter>;
export type SportsBet = z.output<typeof sportsBet>;
export type OwnBet = z.output<typeof ownBet>;
export type CashOutOrder = z.output<typeof cashOutOrder>;
export type BetOrder = z.output<typeof betOrder>;

export const listFixtures = endpoint({
  route: "GET /wps/sports/fixtures",
  summary: "Matches that have not started, soonest first, with their prices",
  access: "public",
  query: fixtureFilter,
  reply: z.object({
    now: moment,
    fixtures: z.array(fixture),
    nextCursor: z.string().nullable(),
    /** The 200 busiest, whatever the filter. */
    leagues: z.array(z.object({ sport, league: z.string(), fixtures: z.number() })),
  }),
});

export const listResults = endpoint({
  route: "GET /wps/sports/results",
  summary: "Matches that have started, latest first, with the results that are in",
  access: "public",
  query: fixtureFilter,
  reply: pageOf(match),
});

export const quoteSelections = endpoint({
  route: "GET /wps/sports/selections",
  summary: "The present odds of a slip's selections",
  access: "public",
  query: z.object({
    ids: z
      .string()
      .transform((text) => text.split(","))
      .pipe(z.array(recordId).max(MOST_LEGS)),
  }),
  reply: z.array(z.object({ id: z.string(), odds, isOpen: z.boolean() })),
});

export const placeSportsBet = endpoint({
  route: "POST /wps/sports/bets",
  summary: "Place a single, or with several legs an accumulator, at the odds given",
  access: "bettor",
  movesMoney: true,
  body: betOrder,
  reply: sportsBet.extend({ sumBalance: amount }),
});

export const listSportsBets = endpoint({
  route: "GET /wps/sports/bets",
  summary: "My sports bets, newest first",
  access: "member",
  poll: true,
  query: pageQuery.extend({ show: z.enum(["open", "settled"]).optional() }),
  reply: pageOf(ownBet),
});

export const cashOutBet = endpoint({
  route: "POST /wps/sports/cash-out",
  summary: "End an open bet for the amount given, which must be its present offer",
  access: "member",
  movesMoney: true,
  leadsToWithdrawal: true,
  body: cashOutOrder,
  reply: z.object({ id: z.string(), payout: amount, sumBalance: amount }),
});
