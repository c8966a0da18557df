import { z } from "zod";
import { MARKET_KINDS } from "#maths/sports/markets";
import { endpoint } from "../endpoint.ts";
import { moment } from "../fields.ts";
import { sport } from "../sports.ts";

export const MOST_LEAGUES = 40;
/** Ten cost the same as one. */
export const MOST_BOOKMAKERS = 10;

const feedKey = z
  .string()
  .regex(/^[a-z0-9_]{1,80}$/, "must be a key of the feed, such as pinnacle");
const minutes = z.number().int().min(1).max(1_440);

export const feedChoices = z.object({
  leagues: z.array(feedKey).max(MOST_LEAGUES),
  /** Football whose scores settle by themselves. Any other's go to staff. */
  leaguesWithoutExtraTime: z.array(feedKey).max(200),
  /** None means all of Europe's. */
  bookmakers: z.array(feedKey).max(MOST_BOOKMAKERS),
  markets: z.array(z.enum(MARKET_KINDS)).min(1).max(MARKET_KINDS.length),
  marginPercent: z.number().min(1).max(30),
  refreshMinutes: minutes,
  staleMinutes: minutes.min(5),
});

const league = z.object({
  key: z.string(),
  title: z.string(),
  sport,
  isInSeason: z.boolean(),
  readAt: moment.nullable(),
  /** Of the last reply. A match is left out if it is listed already, or has no usable price. */
  listed: z.number(),
  leftOut: z.number(),
  problem: z.string().nullable(),
});

const feedDesk = z.object({
  creditsLeft: z.number().nullable(),
  creditsUsed: z.number().nullable(),
  resetsAt: moment,
  /** How often the quota lets each league's prices be read. Null while it lets none be. */
  readEveryMinutes: z.number().nullable(),
  problem: z.string().nullable(),
  leagues: z.array(league),
  seenBookmakers: z.array(z.string()),
  choices: feedChoices,
  version: z.number(),
});

export type FeedChoices = z.output<typeof feedChoices>;
export type FeedDesk = z.output<typeof feedDesk>;

export const readFeedDesk = endpoint({
  route: "GET /admin/api/sports/feed",
  summary: "The odds feed's quota, leagues and settings. Null if none is connected",
  access: "staff",
  permission: "sports.view",
  poll: true,
  reply: z.object({ feed: feedDesk.nullable() }),
});

export const saveFeedChoices = endpoint({
  route: "PUT /admin/api/sports/feed",
  summary: "Choose the feed's leagues, bookmakers, markets and margin",
  access: "staff",
  permission: "sports.edit",
  body: feedChoices.extend({ version: z.number().int().min(0) }),
});
