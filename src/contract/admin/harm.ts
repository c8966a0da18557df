import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { sign, weekFigures } from "../harm.ts";
import { playerName } from "./fields.ts";

const working = { access: "staff", permission: "compliance.harm" } as const;
const params = z.object({ id: recordId });

/** A watched player has had staff's attention, and still gets no offers. */
const status = z.enum(["open", "watched", "lifted"]);
export type FlagStatus = z.output<typeof status>;

const step = z.object({
  step: z.enum(["contacted", "no_answer", "limited", "excluded", "no_concern"]),
  note: z.string().trim().min(3).max(2_000),
  lifts: z.boolean().default(false),
});

export type HarmStep = z.output<typeof step>;

const flag = z.object({
  id: z.string(),
  player: playerName,
  status,
  signs: z.array(sign),
  isSeen: z.boolean(),
  raisedAt: moment,
});

export type HarmFlag = z.output<typeof flag>;

const flagDetail = flag.extend({
  week: weekFigures,
  /** On this flag and the player's others, newest first. */
  steps: z.array(step.extend({ id: z.string(), author: z.string(), takenAt: moment })),
});

export type HarmFlagDetail = z.output<typeof flagDetail>;

export const listFlags = endpoint({
  route: "GET /admin/api/harm",
  summary: "Players who show signs of harm, newest first",
  ...working,
  query: pageQuery.extend({ status: status.default("open") }),
  reply: pageOf(flag),
});

export const readFlag = endpoint({
  route: "GET /admin/api/harm/:id",
  summary: "A flag with its signs, the player's week and what staff did",
  ...working,
  params,
  reply: flagDetail,
});

export const recordStep = endpoint({
  route: "POST /admin/api/harm/:id/steps",
  summary: "Record what staff did. Offers stay off unless it lifts the flag",
  ...working,
  params,
  body: step,
});
