import { z } from "zod";
import { phrase } from "#maths/phrases";
import { endpoint } from "./endpoint.ts";
import { roundSeeds } from "./fairness.ts";
import { amount, moment, pageOf, pageQuery, recordId } from "./fields.ts";
import { download, period } from "./records.ts";

const round = z.object({
  roundId: z.string(),
  gameId: z.string(),
  gameName: z.string(),
  iconUrl: z.string(),
  /** The matches of a sports bet, such as "Perlas v Alon". */
  matches: z.array(z.string()),
  status: z.enum(["open", "settled", "refunded", "reversed"]),
  stake: amount,
  /** What a free spin was played at. Its `stake` is zero. */
  freeStake: amount.nullable(),
  payout: amount,
  placedAt: moment,
});

export type RoundSummary = z.output<typeof round>;

const betFilters = period.extend({
  gameId: z.string().max(100).optional(),
  /** Only the rounds played on the server seed with this hash. */
  seedHash: z
    .string()
    .regex(/^[0-9a-f]{64}$/, phrase("must be 64 hexadecimal digits"))
    .optional(),
  /** A round is won if it paid more than its stake, and lost if it paid less. */
  result: z.enum(["won", "lost", "open"]).optional(),
});

export type BetFilters = z.output<typeof betFilters>;

export const downloadRounds = endpoint({
  route: "GET /wps/member/records/bets.csv",
  summary: "The member's rounds, as a file",
  ...download,
  query: betFilters,
});

export const listRounds = endpoint({
  route: "GET /wps/member/records/bets",
  summary: "The member's rounds, newest first",
  access: "member",
  query: betFilters.extend(pageQuery.shape),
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
    /** The tax that was taken from the payout. */
    withheld: amount.nullable(),
    settledAt: moment.nullable(),
    fairness: roundSeeds.nullable(),
  }),
});
