import { z } from "zod";
import { LOTTERY_KINDS } from "#maths/lottery/lotteries";
import { MOST_LINES, PRIZE_MODES } from "#maths/lottery/prices";
import { endpoint } from "./endpoint.ts";
import { beacon } from "./fairness.ts";
import { amount, moment, pageOf, pageQuery, typedAmount } from "./fields.ts";

export const lotteryKind = z.enum(LOTTERY_KINDS);
export const prizeMode = z.enum(PRIZE_MODES);
export const drawSource = z.enum(["seeded", "official"]);
export const drawState = z.enum([
  "open",
  "waiting",
  "settling",
  "settled",
  "refunding",
  "cancelled",
]);

const gameId = z.string().max(64);
const issue = z.string().trim().max(32);
const typedPrizeMode = z.string().max(16).optional();
const frameLook = z.enum(["default", "jade"]);

export const draw = z.object({
  gameId: z.string(),
  kind: lotteryKind,
  issue: z.string(),
  state: drawState,
  source: drawSource,
  closesAt: moment,
  drawsAt: moment,
  numbers: z.array(z.string()).nullable(),
  isCorrected: z.boolean(),
  /** These three are null for an official draw, and the seeds until the numbers are out. */
  serverSeedHash: z.string().nullable(),
  serverSeed: z.string().nullable(),
  clientSeed: z.string().nullable(),
  /** Null in an official draw, and in one that was opened without it. */
  beacon: beacon.nullable(),
});

const lotteryGame = z.object({
  gameId: z.string(),
  name: z.string(),
  iconUrl: z.string(),
  kind: lotteryKind,
  gameType: z.string(),
  vassalage: z.string(),
  everyMinutes: z.number(),
  /** The issue on sale. */
  issue: z.string(),
  closesAt: moment,
  drawsAt: moment,
  serverSeedHash: z.string().nullable(),
  beacon: beacon.nullable(),
  prizeMode,
  /** Percent. Each play's odds follow from it and are rounded down. */
  targetReturn: z.string(),
  minLineStake: amount,
  maxLineStake: amount,
  maxTicketStake: amount,
  /** The odds are the example's. An any-order pick with repeated digits pays more. */
  plays: z.array(
    z.object({ play: z.string(), odds: z.string(), example: z.string(), return: z.string() }),
  ),
  /** The newest draw whose time has come, which may still await its numbers. */
  latest: draw.nullable(),
});

export const ticket = z.object({
  ticketId: z.string(),
  roundId: z.string(),
  gameId: z.string(),
  gameName: z.string(),
  issue: z.string(),
  prizeMode,
  status: z.enum(["open", "won", "lost", "refunded"]),
  stake: amount,
  payout: amount,
  placedAt: moment,
  draw,
  lines: z.array(
    z.object({
      play: z.string(),
      pick: z.string(),
      stake: amount,
      odds: z.string(),
      hits: z.number().nullable(),
      payout: amount,
    }),
  ),
});

const order = z.object({
  gameId,
  issue,
  prizeMode: typedPrizeMode,
  lines: z
    .array(
      z.object({
        play: z.string().max(32),
        pick: z.string().max(64),
        stake: typedAmount,
        /** The odds that the player saw. If they have changed, the order is refused. */
        odds: z.string().max(16).optional(),
      }),
    )
    .min(1)
    .max(MOST_LINES),
});

export type Draw = z.output<typeof draw>;
export type LotteryGame = z.output<typeof lotteryGame>;
export type Ticket = z.output<typeof ticket>;
export type Order = z.output<typeof order>;
export type FrameLook = z.output<typeof frameLook>;

export const listLotteryGames = endpoint({
  route: "GET /lgw/games",
  summary: "Lottery games, each with its open issue, its odds and its latest numbers",
  access: "public",
  query: z.object({ prizeMode: typedPrizeMode, prize_mode: typedPrizeMode }),
  reply: z.object({ now: moment, games: z.array(lotteryGame) }),
});

export const listDraws = endpoint({
  route: "GET /lgw/draws",
  summary: "A game's past draws, newest first",
  access: "public",
  query: pageQuery.extend({ gameId }),
  reply: pageOf(draw),
});

export const readDrawBets = endpoint({
  route: "GET /lgw/draws/bets",
  summary: "The ticket ids of a finished draw. Without a beacon, their SHA-256 is its client seed.",
  access: "public",
  query: z.object({ gameId, issue }),
  produces: "text/plain",
  quota: { per: "address", setting: "checks" },
});

export const placeOrder = endpoint({
  route: "POST /lgw/orders",
  summary: "Buy a ticket",
  access: "bettor",
  movesMoney: true,
  body: order,
  bodyLimit: 64 * 1024,
  reply: ticket.extend({ sumBalance: amount }),
});

export const listTickets = endpoint({
  route: "GET /lgw/orders",
  summary: "My tickets, newest first, with each line's result",
  access: "member",
  poll: true,
  query: pageQuery.extend({ gameId: gameId.optional() }),
  reply: pageOf(ticket),
});

export const listRecentLotteries = endpoint({
  route: "GET /lgw/recent",
  summary: "The lottery games that I opened last",
  access: "member",
  reply: z.object({ gameIds: z.array(z.string()) }),
});

export const launchLottery = endpoint({
  route: "POST /lgw/launch",
  summary: "The address of a game's frame, with a ticket that works once, for 60 seconds",
  access: "member",
  body: z.object({
    gameId,
    playType: z.enum(["trad", "ent"]),
    prizeMode: typedPrizeMode,
    css: frameLook.default("default"),
  }),
  quota: { limit: 60, minutes: 1, per: "caller" },
  reply: z.object({ url: z.string() }),
});

export const enterFrame = endpoint({
  route: "POST /lgw/frame",
  summary: "Use up a frame's ticket",
  access: "member",
  body: z.object({ token: z.string().max(100) }),
  reply: z.object({ gameId: z.string(), prizeMode, css: frameLook }),
});
