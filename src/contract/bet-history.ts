import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { seedPair } from "./fairness.ts";
import { amount, moment, pageOf, pageQuery, recordId } from "./fields.ts";

const round = z.object({
  roundId: z.string(),
  gameId: z.string(),
  gameName: z.string(),
  iconUrl: z.string(),
  status: z.enum(["open", "settled", "refunded"]),
  stake: amount,
  payout: amount,
  placedAt: moment,
});

export type RoundSummary = z.output<typeof round>;

export const listRounds = endpoint({
  route: "GET /wps/member/records/bets",
  summary: "The member's rounds, newest first",
  access: "member",
  query: pageQuery,
  reply: pageOf(round),
});

export const readRound = endpoint({
  route: "GET /wps/member/records/bets/:roundId",
  summary: "One of the member's rounds, with what is needed to check it",
  access: "member",
  params: z.object({ roundId: recordId }),
  reply: round.extend({
    bet: z.unknown(),
    outcome: z.unknown(),
    settledAt: moment.nullable(),
    /** Its `nonce` is this round's. */
    fairness: seedPair.extend({ mathsVersion: z.number() }).nullable(),
  }),
});
