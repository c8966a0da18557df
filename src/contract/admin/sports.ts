import { z } from "zod";
import { MARKET_KINDS, MOST_MARKETS, SIDES } from "#maths/sports/markets";
import { endpoint } from "../endpoint.ts";
import { amount, fileBody, moment, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { market, match, matchResult, selection, sport, sportsBet } from "../sports.ts";
import { playerName, reason, version } from "./fields.ts";
import { dateOrder, sheetFindings, sheetOptions } from "./imports.ts";

const viewing = { access: "staff", permission: "sports.view" } as const;
const editing = { access: "staff", permission: "sports.edit" } as const;
const deciding = { access: "staff", permission: "sports.results" } as const;
const params = z.object({ id: recordId });
const name = z.string().max(200);
const typedNumber = z.string().max(20);

const typedMarket = z.object({
  kind: z.enum(MARKET_KINDS),
  line: typedNumber.default(""),
  odds: z.partialRecord(z.enum(SIDES), typedNumber),
});

const fixtureDraft = z.object({
  sport,
  league: name,
  home: name,
  away: name,
  startsAt: z.iso.datetime({ offset: true, error: "must be a date and a time" }),
  /** All of them: a market that is left out is withdrawn. */
  markets: z.array(typedMarket).max(MOST_MARKETS),
});

/** A liability is the loss if a selection wins: its open payouts, less its market's open stakes. */
const exposure = { bets: z.number(), stakes: amount, liability: amount };

/** What a feed does not decide. Betting and cash-out on the match wait for the answer. */
const question = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("moved"), startsAt: moment, reference: z.string() }),
  z.object({
    kind: z.enum(["extra_time", "corrected"]),
    score: z.object({ home: z.number(), away: z.number() }),
  }),
  z.object({ kind: z.literal("no_result") }),
]);

const fixtureRow = match.extend({
  state: z.enum(["upcoming", "started", "settling", "settled"]),
  feed: z.string().nullable(),
  isPricedByFeed: z.boolean(),
  isSuspended: z.boolean(),
  /** Why the feed's prices are off sale. They return by themselves. */
  feedHold: z.enum(["stale", "dropped"]).nullable(),
  question: question.nullable(),
  proposal: z.object({ result: matchResult, by: z.string(), why: z.string() }).nullable(),
  liabilityCap: amount,
  hasOwnCap: z.boolean(),
  /** Real money. The liability is that of the selection which would cost the most. */
  ...exposure,
  markets: z.array(
    market.extend({
      isSuspended: z.boolean(),
      isWithdrawn: z.boolean(),
      selections: z.array(selection.extend({ ...exposure, openPayouts: amount })),
    }),
  ),
  version,
});

const deskFilter = pageQuery.extend({
  show: z.enum(["upcoming", "started", "confirm", "questions", "finished"]).default("upcoming"),
  sport: sport.optional(),
  search: z.string().trim().max(60).optional(),
});

const importOptions = sheetOptions.extend({
  dateOrder: dateOrder.optional(),
  /** From the dry run. The import is refused if it would now do something else. */
  fingerprint: z.string().max(100).optional(),
});

const importReport = sheetFindings.extend({
  fingerprint: z.string(),
  added: z.number(),
  changed: z.number(),
  unchanged: z.number(),
  /** The first 500, as of the problems. */
  changes: z.array(z.object({ row: z.number(), match: z.string(), details: z.array(z.string()) })),
});

const importing = {
  ...editing,
  query: importOptions,
  body: fileBody,
  bodyLimit: 4 * 1024 * 1024,
  reply: importReport,
} as const;

export type TypedMarket = z.output<typeof typedMarket>;
export type FixtureDraft = z.output<typeof fixtureDraft>;
export type FixtureRow = z.output<typeof fixtureRow>;
export type Question = z.output<typeof question>;
export type DeskFilter = z.output<typeof deskFilter>;
export type ImportOptions = z.output<typeof importOptions>;
export type ImportReport = z.output<typeof importReport>;

export const listFixtureRows = endpoint({
  route: "GET /admin/api/sports/fixtures",
  summary: "Fixtures with their prices and real-money liability",
  ...viewing,
  query: deskFilter,
  reply: pageOf(fixtureRow),
});

export const readFixture = endpoint({
  route: "GET /admin/api/sports/fixtures/:id",
  summary: "A fixture, and its latest 20 real-money bets",
  ...viewing,
  poll: true,
  params,
  reply: fixtureRow.extend({ latestBets: z.array(sportsBet.extend({ player: playerName })) }),
});

export const addFixture = endpoint({
  route: "POST /admin/api/sports/fixtures",
  summary: "Add a fixture with its prices",
  ...editing,
  body: fixtureDraft,
  reply: z.object({ id: z.string() }),
});

export const changeFixture = endpoint({
  route: "PUT /admin/api/sports/fixtures/:id",
  summary: "Change a fixture and its prices, before it starts",
  ...editing,
  params,
  body: fixtureDraft.extend({ version }),
});

export const setSuspension = endpoint({
  route: "PUT /admin/api/sports/fixtures/:id/suspension",
  summary: "Suspend or reopen a fixture, or one of its markets",
  ...editing,
  params,
  body: z.object({
    isSuspended: z.boolean(),
    market: market.pick({ kind: true, line: true }).optional(),
  }),
});

export const setLiabilityCap = endpoint({
  route: "PUT /admin/api/sports/fixtures/:id/cap",
  summary: "Cap the liability of each of a fixture's selections. Empty follows the site's setting",
  ...editing,
  params,
  body: z.object({ liabilityCap: typedAmount, version }),
});

export const proposeResult = endpoint({
  route: "POST /admin/api/sports/fixtures/:id/result",
  summary: "Enter or correct a score, or void the match, for a second person to confirm",
  ...deciding,
  params,
  body: z.object({ result: matchResult, reason, version }),
});

export const confirmResult = endpoint({
  route: "POST /admin/api/sports/fixtures/:id/confirm",
  summary: "Confirm the result that someone else entered, which settles the bets",
  ...deciding,
  params,
  body: z.object({ version }),
});

export const discardResult = endpoint({
  route: "POST /admin/api/sports/fixtures/:id/discard",
  summary: "Throw away a result that awaits confirmation",
  ...deciding,
  params,
  body: z.object({ reason, version }),
});

export const answerQuestion = endpoint({
  route: "POST /admin/api/sports/fixtures/:id/answer",
  summary: "Let the bets stand: at a moved match's new time, or on our result against the feed's",
  ...deciding,
  params,
  body: z.object({ reason, version }),
});

export const exportFixtures = endpoint({
  route: "GET /admin/api/sports/fixtures.csv",
  summary: "The coming fixtures that staff added, as a CSV file that can be imported again",
  ...viewing,
  produces: "text/csv",
});

export const sampleFixtures = endpoint({
  route: "GET /admin/api/sports/import/sample.csv",
  summary: "A small file in the form that the import of fixtures reads",
  ...editing,
  produces: "text/csv",
});

export const checkImport = endpoint({
  route: "POST /admin/api/sports/import/check",
  summary: "What a CSV or .xlsx file of at most 10,000 rows would change. Nothing is saved",
  ...importing,
});

export const applyImport = endpoint({
  route: "POST /admin/api/sports/import",
  summary: "Import fixtures and prices, wholly or not at all",
  ...importing,
});
