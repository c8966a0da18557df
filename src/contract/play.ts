import { z } from "zod";
import { gameId } from "./catalog.ts";
import { endpoint } from "./endpoint.ts";
import { amount, typedAmount } from "./fields.ts";

export const playRound = endpoint({
  route: "POST /wps/game/play",
  summary: "Play one round of a house game",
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
    stake: amount,
    payout: amount,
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
    lastWin: z.object({ amount, wonAt: z.string() }).nullable(),
  }),
});
