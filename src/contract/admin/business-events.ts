import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { version } from "./fields.ts";

export const EVENT_TYPES = {
  "player.registered": "A player signed up",
  "identity.decided": "An identity check was decided",
  "deposit.paid": "A deposit was credited",
  "withdrawal.requested": "A withdrawal was requested",
  "withdrawal.paid": "A withdrawal was paid",
  "withdrawal.released": "A withdrawal ended unpaid",
  "withdrawal.reversed": "A paid withdrawal came back",
  "play.settled": "A bet or a hand was settled",
  "play.reversed": "A settled bet was voided or corrected",
  "player.excluded": "A break began, or an account closed",
} as const;

export type EventType = keyof typeof EVENT_TYPES;

const eventType = z.enum(Object.keys(EVENT_TYPES) as [EventType]);

const eventData = z.object({
  playerId: z.string(),
  isVerified: z.boolean().optional(),
  depositId: z.string().optional(),
  withdrawalId: z.string().optional(),
  /** With the fee in it. */
  amount: amount.optional(),
  fee: amount.optional(),
  /** Null for a hand of cards. */
  roundId: z.string().nullable().optional(),
  gameId: z.string().optional(),
  stake: amount.optional(),
  payout: amount.optional(),
  kind: z.enum(["time_out", "exclusion", "closure"]).optional(),
  until: moment.nullable().optional(),
});

const businessEvent = z.object({
  id: z.string(),
  /** Its place in the feed, from 1 and with no gaps. It is also a cursor. */
  position: z.string(),
  type: eventType,
  timestamp: moment,
  data: eventData,
});

const webhookEdit = z.object({
  /** Left out for a new one. */
  id: recordId.optional(),
  url: z.string().trim().max(500),
  types: z.array(eventType).min(1),
  isOn: z.boolean(),
  version,
});

const webhook = z.object({
  id: z.string(),
  url: z.string(),
  types: z.array(eventType),
  /** It fails when its receiver answers 410, or an event has used up its tries. */
  state: z.enum(["on", "off", "failed"]),
  pending: z.number(),
  version: z.number(),
});

const attempt = z.object({
  at: moment,
  status: z.number().nullable(),
  error: z.string().nullable(),
});
const deliveryState = z.enum(["pending", "delivered", "failed"]);

const delivery = z.object({
  id: z.string(),
  position: z.string(),
  type: eventType,
  state: deliveryState,
  attempts: z.array(attempt),
  /** The next try, while it is pending. */
  dueAt: moment,
});

export type EventData = z.output<typeof eventData>;
export type BusinessEvent = z.output<typeof businessEvent>;
export type WebhookEdit = z.output<typeof webhookEdit>;
export type Webhook = z.output<typeof webhook>;
export type Attempt = z.output<typeof attempt>;
export type Delivery = z.output<typeof delivery>;

const viewing = { access: "staff", permission: "integrations.view" } as const;
const managing = { access: "staff", permission: "integrations.manage" } as const;
const params = z.object({ id: recordId });

export const readEvents = endpoint({
  route: "GET /admin/api/events",
  summary: "Business events after a cursor, oldest first. Keep `nextCursor`, and ask again with it",
  ...viewing,
  query: z.object({
    /** Left out, the oldest that is kept. */
    cursor: recordId.optional(),
    limit: z.coerce.number().int().min(1).max(1_000).default(100),
  }),
  reply: z.object({ list: z.array(businessEvent), nextCursor: z.string(), hasMore: z.boolean() }),
});

export const listLatestEvents = endpoint({
  route: "GET /admin/api/events/latest",
  summary: "Business events, newest first, for people to look at",
  ...viewing,
  query: pageQuery,
  reply: pageOf(businessEvent),
});

export const listWebhooks = endpoint({
  route: "GET /admin/api/webhooks",
  summary: "The webhooks",
  ...viewing,
  poll: true,
  reply: z.object({ list: z.array(webhook) }),
});

export const saveWebhook = endpoint({
  route: "PUT /admin/api/webhooks",
  summary:
    "Add or change a webhook. A new one gets events from now on, and its secret is shown once",
  ...managing,
  body: webhookEdit,
  reply: z.object({ id: z.string(), secret: z.string().nullable() }),
});

export const removeWebhook = endpoint({
  route: "DELETE /admin/api/webhooks/:id",
  summary: "Remove a webhook, with its log",
  ...managing,
  params,
});

export const listDeliveries = endpoint({
  route: "GET /admin/api/webhooks/:id/deliveries",
  summary: "A webhook's deliveries with their tries, newest first",
  ...viewing,
  poll: true,
  params,
  query: pageQuery.extend({ state: deliveryState.optional() }),
  reply: pageOf(delivery),
});

export const replayEvents = endpoint({
  route: "POST /admin/api/webhooks/:id/replay",
  summary: "Send one delivery's event again, or every event since a day. Each keeps its webhook-id",
  ...managing,
  params,
  body: z.union([z.object({ deliveryId: recordId }), z.object({ since: day })]),
});
