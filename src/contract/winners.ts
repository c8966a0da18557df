import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount, moment } from "./fields.ts";

const winner = z.object({
  maskedName: z.string(),
  gameName: z.string(),
  iconUrl: z.string(),
  stake: amount,
  payout: amount,
  wonAt: moment,
  isDemo: z.boolean(),
});

export type Winner = z.output<typeof winner>;

export const listWinners = endpoint({
  route: "GET /wps/relay/winnerBoard",
  summary: "The 20 largest real wins of the last seven days, one a member a day",
  access: "anyone",
  reply: z.object({ list: z.array(winner), optedOut: z.boolean() }),
});

export const setWinnerBoardOptOut = endpoint({
  route: "PUT /wps/relay/winnerBoard/optOut",
  summary: "Keep the member's wins off the board, or allow them again",
  access: "real-member",
  body: z.object({ optedOut: z.boolean() }),
});
