import { z } from "zod";
import { amount, moment } from "./fields.ts";

export const cards = z.array(z.string().meta({ examples: ["AS", "TH"] }));

export const dealtPlayer = z.object({
  position: z.number(),
  name: z.string(),
  isBot: z.boolean(),
  isMe: z.boolean(),
  startedWith: amount,
});

const handResult = z.object({
  isVoid: z.boolean(),
  rake: amount,
  /** The main pot first. Winners are places in the hand's players. */
  pots: z.array(z.object({ amount, winners: z.array(z.number()) })),
  /** In the order of the hand's players. */
  shares: z.array(z.object({ won: amount, net: amount })),
});

export type HandResult = z.output<typeof handResult>;

/** What every kind of hand has. */
export const dealtHand = z.object({
  id: z.string(),
  startedAt: moment,
  deckHash: z.string(),
  players: z.array(dealtPlayer),
  /** A place in `players`. Null once the hand is over. */
  turn: z.number().nullable(),
  /** How many moves have been made. */
  step: z.number(),
  result: handResult.nullable(),
});

export type DealtHand = z.output<typeof dealtHand>;
