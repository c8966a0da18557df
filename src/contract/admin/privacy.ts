import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { day, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { newRequest, privacyRequest } from "../privacy.ts";
import { playerName, playerParams, reason } from "./fields.ts";

const working = { access: "staff", permission: "compliance.privacy" } as const;

const registered = privacyRequest.extend({
  player: playerName,
  isOverdue: z.boolean(),
  loggedBy: z.string().nullable(),
  answeredBy: z.string().nullable(),
  answeredAt: moment.nullable(),
});

export type RegisteredRequest = z.output<typeof registered>;

export const listRequests = endpoint({
  route: "GET /admin/api/privacy/requests",
  summary:
    "The register of privacy requests: the open ones oldest first, the answered newest first",
  ...working,
  query: pageQuery.extend({ status: z.enum(["open", "answered"]).default("open") }),
  reply: pageOf(registered),
});

export const exportRequests = endpoint({
  route: "GET /admin/api/privacy/requests.csv",
  summary: "The whole register of privacy requests",
  ...working,
  produces: "text/csv",
});

const loggedRequest = newRequest.extend({
  username: z.string().trim().min(1).max(100),
  /** Left out, today. */
  receivedOn: day.optional(),
});

export type LoggedRequest = z.output<typeof loggedRequest>;

export const logRequest = endpoint({
  route: "POST /admin/api/privacy/requests",
  summary: "Enter a request that came by letter, e-mail or chat",
  ...working,
  body: loggedRequest,
});

const answer = z.object({
  status: z.enum(["granted", "refused"]),
  answer: z.string().trim().min(3).max(2_000),
});

export type Answer = z.output<typeof answer>;

export const answerRequest = endpoint({
  route: "POST /admin/api/privacy/requests/:id/answer",
  summary: "Answer a request. The player reads the answer",
  ...working,
  params: z.object({ id: recordId }),
  body: answer,
});

const retention = z.object({
  hold: z.object({ reason: z.string(), placedBy: z.string(), placedAt: moment }).nullable(),
  /** Null while the account is not closed. */
  keptUntil: moment.nullable(),
  /** What would keep the details beyond that. */
  obstacles: z.array(z.string()),
  anonymisedAt: moment.nullable(),
});

export type Retention = z.output<typeof retention>;

export const readRetention = endpoint({
  route: "GET /admin/api/players/:id/retention",
  summary: "When a player's details will be removed, and any legal hold",
  ...working,
  params: playerParams,
  reply: retention,
});

export const setLegalHold = endpoint({
  route: "PUT /admin/api/players/:id/legal-hold",
  summary: "Place or lift a legal hold, which keeps an account from being anonymised",
  ...working,
  params: playerParams,
  body: z.object({ isHeld: z.boolean(), reason }),
});

export const exportPlayersCopy = endpoint({
  route: "GET /admin/api/players/:id/data.json",
  summary: "What the player's own download holds, for one who cannot log in. It is audited",
  ...working,
  params: playerParams,
  produces: "application/json",
});

export const exportDossier = endpoint({
  route: "GET /admin/api/players/:id/dossier.json",
  summary: "All that is held on a player, alerts and cases included. It is audited",
  access: "staff",
  permission: "compliance.cases",
  params: playerParams,
  produces: "application/json",
});
