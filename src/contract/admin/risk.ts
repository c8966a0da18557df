import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { playerName, playerParams, reason } from "./fields.ts";

const working = { access: "staff", permission: "compliance.risk" } as const;
const params = z.object({ id: recordId });

export const riskSchema = z.object({
  clusterSize: z.number().int().min(2).max(50),
  offerAmount: z.number().int().min(1).max(1_000_000),
  chipAmount: z.number().int().min(1).max(100_000_000),
  oppositeRounds: z.number().int().min(1).max(100),
  closingBets: z.number().int().min(3).max(200),
  closingEdgePercent: z.number().min(0.5).max(50),
});

const kind = z.enum([
  "cluster",
  "shared_offer",
  "offer_hunting",
  "chip_flow",
  "opposite_bets",
  "closing_price",
]);
const outcome = z.enum(["no_concern", "watching", "acted"]);

export type RiskKind = z.output<typeof kind>;
export type RiskOutcome = z.output<typeof outcome>;

const item = z.object({
  id: z.string(),
  kind,
  players: z.array(playerName),
  summary: z.string(),
  raisedAt: moment,
  decision: z.object({ outcome, note: z.string(), by: z.string(), at: moment }).nullable(),
});

export type RiskItem = z.output<typeof item>;

const itemDetail = item.extend({
  evidence: z.array(
    z.object({
      players: z.array(playerName),
      text: z.string(),
      roundId: z.string().optional(),
      at: moment.optional(),
    }),
  ),
});

export type RiskItemDetail = z.output<typeof itemDetail>;

export const listItems = endpoint({
  route: "GET /admin/api/risk",
  summary: "The risk queue, newest first",
  ...working,
  query: pageQuery.extend({
    status: z.enum(["open", "closed", "all"]).default("open"),
    kind: kind.optional(),
    player: playerParams.shape.id.optional(),
  }),
  reply: pageOf(item),
});

export const readItem = endpoint({
  route: "GET /admin/api/risk/:id",
  summary: "An item of the risk queue, with its evidence",
  ...working,
  params,
  reply: itemDetail,
});

export const closeItem = endpoint({
  route: "POST /admin/api/risk/:id/close",
  summary: "Close an item with an outcome. That restricts nobody by itself",
  ...working,
  params,
  body: z.object({ outcome, note: z.string().trim().min(3).max(2_000) }),
});

const stakeFactor = z.object({ percent: z.number().int().min(1).max(100) });

export const readStakeFactor = endpoint({
  route: "GET /admin/api/players/:id/stake-factor",
  summary: "The share of the sportsbook's maximum stake that a player may have on one match",
  ...working,
  params: playerParams,
  reply: stakeFactor,
});

export const setStakeFactor = endpoint({
  route: "PUT /admin/api/players/:id/stake-factor",
  summary: "Set a player's sports stake factor. 100 takes it off",
  ...working,
  params: playerParams,
  body: stakeFactor.extend({ reason }),
});
