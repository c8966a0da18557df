import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { roundSeeds } from "../fairness.ts";
import { amount, day, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { ticket } from "../lottery.ts";
import { sportsBet } from "../sports.ts";
import { playerName, reason } from "./fields.ts";

const status = z.enum(["open", "settled", "refunded", "reversed"]);

const round = z.object({
  id: z.string(),
  player: playerName,
  isTrial: z.boolean(),
  gameId: z.string(),
  gameName: z.string(),
  status,
  stake: amount,
  payout: amount,
  placedAt: moment,
});

export type RoundItem = z.output<typeof round>;

const search = pageQuery.extend({
  /** A round's id, a username, a game's id, or a vendor's id of a round or a transaction. */
  text: z.string().trim().max(255).optional(),
  /** Stuck is a vendor's bet that has been open for over an hour. */
  status: z.enum([...status.options, "stuck"]).optional(),
});

export type RoundSearch = z.output<typeof search>;

const vendorCall = z.object({
  transactionId: z.string(),
  kind: z.enum(["bet", "win", "rollback"]),
  amount,
  state: z.enum(["standing", "rolled_back", "voided"]),
  receivedAt: moment,
});

const waitingVoid = z.object({
  id: z.string(),
  roundId: z.string(),
  action: z.enum(["void", "lost"]),
  player: playerName,
  gameName: z.string(),
  /** What the player gets. Negative takes money away. */
  amount,
  reason: z.string(),
  proposedBy: z.string(),
  proposedAt: moment,
});

export type WaitingVoid = z.output<typeof waitingVoid>;

const roundDetail = round.extend({
  bet: z.unknown(),
  outcome: z.unknown(),
  settledAt: moment.nullable(),
  fairness: roundSeeds.nullable(),
  /** Whether the seeds give the stored outcome and payout. Null until the server seed is revealed. */
  matchesSeeds: z.boolean().nullable(),
  vendor: z.object({ round: z.string().nullable(), calls: z.array(vendorCall) }).nullable(),
  ticket: ticket.nullable(),
  sportsBet: sportsBet.nullable(),
  replaces: z.string().nullable(),
  replacedBy: z.string().nullable(),
  /** Why it cannot be voided, and what to do instead. */
  voidBar: z.string().nullable(),
  /** The other rounds that a void undoes: the player's bets on the same table round, or a vendor's wins. */
  voidsAlso: z.array(z.string()),
  waitingVoid: waitingVoid.nullable(),
});

export type RoundDetail = z.output<typeof roundDetail>;

const viewing = { access: "staff", permission: "rounds.view" } as const;
const params = z.object({ id: recordId });
const deciding = {
  access: "staff",
  permission: "rounds.void",
  params,
  body: z.object({ reason }),
  /** Above the threshold it waits for a second person. */
  reply: z.object({ status: z.enum(["made", "waiting"]) }),
} as const;

export const searchRounds = endpoint({
  route: "GET /admin/api/rounds",
  summary: "Rounds of every game, newest first",
  ...viewing,
  query: search,
  reply: pageOf(round),
});

export const readRound = endpoint({
  route: "GET /admin/api/rounds/:id",
  summary: "A round, recomputed from its seeds if they are revealed",
  ...viewing,
  params,
  reply: roundDetail,
});

export const readVendorRecord = endpoint({
  route: "GET /admin/api/rounds/:id/vendor-record",
  summary: "The address of the vendor's own record of a round",
  ...viewing,
  params,
  reply: z.object({ url: z.string() }),
});

export const voidRound = endpoint({
  route: "POST /admin/api/rounds/:id/void",
  summary: "Return a round's stake and take back its payout. A round is voided once",
  ...deciding,
});

export const closeAsLost = endpoint({
  route: "POST /admin/api/rounds/:id/lost",
  summary: "Settle a vendor's open bet with no payout. A later win is still paid",
  ...deciding,
});

export const listWaitingVoids = endpoint({
  route: "GET /admin/api/voids",
  summary: "Voids and closings as lost that wait for a second person, newest first",
  ...viewing,
  query: pageQuery,
  reply: pageOf(waitingVoid),
});

export const decideVoid = endpoint({
  route: "POST /admin/api/voids/:id/decision",
  summary: "Confirm someone else's void or closing, or discard one",
  access: "staff",
  permission: "rounds.void",
  params,
  body: z.object({ approve: z.boolean(), reason }),
});

/** In percent. The two differ where the return depends on the bet or the play. */
const range = z.object({ lowest: z.number(), highest: z.number() });
export type ReturnRange = z.output<typeof range>;

const gameReturn = z.object({
  gameId: z.string(),
  gameName: z.string(),
  rounds: z.number(),
  stakes: amount,
  payouts: amount,
  actual: z.number().nullable(),
  theoretical: range.nullable(),
  /** Where chance leaves the actual return 99 times in 100. */
  band: range.nullable(),
  verdict: z.enum(["within", "above", "below", "too_few", "unknown"]),
});

export type GameReturn = z.output<typeof gameReturn>;

export const readReturns = endpoint({
  route: "GET /admin/api/reports/returns",
  summary: "Actual against theoretical return, for the 500 games with the most staked",
  access: "staff",
  permission: "reports.view",
  query: z.object({ from: day, to: day }),
  reply: z.object({
    list: z.array(gameReturn),
    maximumWin: amount,
    jackpot: z.object({
      amount,
      wins: z.array(z.object({ roundId: z.string(), gameName: z.string(), amount, wonAt: moment })),
    }),
  }),
});

const aggregator = z.object({
  name: z.string(),
  title: z.string(),
  games: z.number(),
  syncedAt: moment.nullable(),
  problem: z.string().nullable(),
});

export type AggregatorState = z.output<typeof aggregator>;

export const listAggregators = endpoint({
  route: "GET /admin/api/aggregators",
  summary: "The connected aggregators, and how their last catalogue sync went",
  access: "staff",
  permission: "catalog.view",
  reply: z.object({ list: z.array(aggregator) }),
});

export const syncAggregator = endpoint({
  route: "POST /admin/api/aggregators/:name/sync",
  summary: "Fetch an aggregator's catalogue now",
  access: "staff",
  permission: "catalog.edit",
  params: z.object({ name: z.string().max(40) }),
});
