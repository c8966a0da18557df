import { z } from "zod";
import { gameId } from "./catalog.ts";
import { endpoint } from "./endpoint.ts";
import { amount, recordId, typedAmount } from "./fields.ts";

export const playRound = endpoint({
  route: "POST /wps/game/play",
  summary: "Play one round of a house game, or open a round of several steps",
  access: "bettor",
  movesMoney: true,
  body: z.object({
    gameId,
    stake: typedAmount,
    bet: z
      .unknown()
      .optional()
      .meta({ description: "Depends on the game", examples: [{ over: 50 }, { fish: "shark" }] }),
  }),
  reply: z.object({
    roundId: z.string(),
    /** Zero for a free spin. */
    stake: amount,
    /** What a free spin was played at. */
    freeStake: amount.optional(),
    payout: amount,
    /** The tax that was taken from a jackpot. The payout is before it, and the balance after. */
    withheld: amount.optional(),
    outcome: z.unknown(),
    nonce: z.number().nullable(),
    sumBalance: amount,
  }),
});

export const readJackpot = endpoint({
  route: "GET /wps/game/jackpot",
  summary: "The slots' shared jackpot. A trial user sees the trial one.",
  access: "member",
  poll: true,
  reply: z.object({
    amount,
    /** The tax on a real-money jackpot above an amount. */
    withholding: z.object({ percent: z.number(), above: amount }).nullable(),
    lastWin: z.object({ amount, wonAt: z.string() }).nullable(),
  }),
});

const roundInPlay = z.object({
  roundId: z.string(),
  stake: amount,
  bet: z.unknown(),
  /** How many moves have been made. */
  step: z.number(),
  /** What the player may see of the round. */
  board: z.unknown(),
  /** Null until the round is over. */
  payout: amount.nullable(),
});

export type RoundInPlay = z.output<typeof roundInPlay>;

export const readOpenRound = endpoint({
  route: "GET /wps/game/open-round",
  summary: "The member's unfinished round of a game of several steps",
  access: "member",
  query: z.object({ gameId }),
  reply: z.object({ round: roundInPlay.nullable() }),
});

export const makeMove = endpoint({
  route: "POST /wps/game/move",
  summary: "Make the next move of an open round",
  access: "member",
  movesMoney: true,
  body: z.object({
    roundId: recordId,
    /** The `step` that the player saw, so that a move is never made on a stale board. */
    step: z.number().int().min(0).max(100),
    move: z.unknown().meta({
      description: "Depends on the game",
      examples: [{ tile: 12 }, { cashOut: true }, { hold: [0, 3] }],
    }),
  }),
  reply: playRound.reply.extend({ outcome: roundInPlay }),
});
