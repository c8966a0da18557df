import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { draw, drawSource, lotteryKind, prizeMode } from "../lottery.ts";
import { reason, version } from "./fields.ts";

export const TEMPOS = [1, 2, 3, 5, 10, 15, 30, 60, 120, 360, 720, 1440] as const;

const viewing = { access: "staff", permission: "lottery.view" } as const;
const editing = { access: "staff", permission: "lottery.edit" } as const;
const deciding = { access: "staff", permission: "lottery.results" } as const;
const params = z.object({ id: recordId });

const gameRules = z.object({
  gameId: z.string().max(64),
  everyMinutes: z.literal(TEMPOS),
  /** Draws fall at this time of day, and at every interval before and after it. */
  drawTime: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time like 21:00"),
  closeSeconds: z.number().int().min(3).max(21_600),
  /** Days of the week with draws; 0 is Sunday. */
  weekdays: z.array(z.number().int().min(0).max(6)).min(1).max(7),
  source: drawSource,
  minLineStake: typedAmount,
  maxLineStake: typedAmount,
  liabilityCap: typedAmount,
  version,
});

const percent = z
  .string()
  .trim()
  .regex(/^\d{1,3}(\.\d{1,2})?\s*%?$/, "must be a percentage like 90 or 92.5");

const priceTable = z.object({ prizeMode, returns: z.record(lotteryKind, percent), version });

const drawRow = draw.extend({
  id: z.string(),
  gameName: z.string(),
  tickets: z.number(),
  stakes: amount,
  payouts: amount,
  revenue: amount.nullable(),
  cancellation: z.object({ by: z.string(), why: z.string() }).nullable(),
  proposal: z.object({ numbers: z.array(z.string()), by: z.string(), why: z.string() }).nullable(),
  version,
});

const drawFilter = z.object({
  gameId: z.string().max(64).optional(),
  show: z.enum(["sold", "open", "waiting", "all"]).default("sold"),
  from: day.optional(),
  to: day.optional(),
});

export type GameRules = z.output<typeof gameRules>;
export type PriceTable = z.output<typeof priceTable>;
export type DrawRow = z.output<typeof drawRow>;
export type DrawFilter = z.output<typeof drawFilter>;

export const listGameRules = endpoint({
  route: "GET /admin/api/lottery/games",
  summary: "Each lottery game's schedule and limits",
  ...viewing,
  reply: z.array(gameRules.extend({ name: z.string(), kind: lotteryKind })),
});

export const saveGameRules = endpoint({
  route: "PUT /admin/api/lottery/games",
  summary: "Change a lottery game's schedule and limits",
  ...editing,
  body: gameRules,
});

export const listPriceTables = endpoint({
  route: "GET /admin/api/lottery/prices",
  summary: "The price table of each prize mode",
  ...viewing,
  reply: z.array(priceTable),
});

export const savePriceTable = endpoint({
  route: "PUT /admin/api/lottery/prices",
  summary: "Change a prize mode's target returns",
  ...editing,
  body: priceTable,
});

export const listDrawRows = endpoint({
  route: "GET /admin/api/lottery/draws",
  summary: "Draws with their real-money totals",
  ...viewing,
  poll: true,
  query: pageQuery.extend(drawFilter.shape),
  reply: pageOf(drawRow),
});

export const exportDraws = endpoint({
  route: "GET /admin/api/lottery/draws.csv",
  summary: "The report by draw",
  ...viewing,
  query: drawFilter,
  produces: "text/csv",
});

export const readExposure = endpoint({
  route: "GET /admin/api/lottery/draws/:id",
  summary: "A draw, and the 50 numbers that would cost the most",
  ...viewing,
  poll: true,
  params,
  reply: z.object({
    draw: drawRow,
    liabilityCap: amount,
    exposure: z.array(
      z.object({ play: z.string(), number: z.string(), stakes: amount, liability: amount }),
    ),
  }),
});

export const proposeResult = endpoint({
  route: "POST /admin/api/lottery/draws/:id/result",
  summary: "Enter or correct an official draw's numbers, for a second person to confirm",
  ...deciding,
  params,
  body: z.object({ numbers: z.string().max(500), reason, version }),
});

export const confirmResult = endpoint({
  route: "POST /admin/api/lottery/draws/:id/confirm",
  summary: "Confirm the numbers that someone else entered, which settles the tickets",
  ...deciding,
  params,
  body: z.object({ version }),
});

export const discardResult = endpoint({
  route: "POST /admin/api/lottery/draws/:id/discard",
  summary: "Throw away the cancellation or the numbers that await a second person",
  ...deciding,
  params,
  body: z.object({ reason, version }),
});

export const cancelDraw = endpoint({
  route: "POST /admin/api/lottery/draws/:id/cancel",
  summary:
    "Cancel a draw that has no result, which refunds its tickets. Above the threshold, two people must",
  ...deciding,
  params,
  body: z.object({ reason, version }),
  reply: z.object({ status: z.enum(["made", "waiting"]) }),
});
