import { z } from "zod";
import { gameId } from "./catalog.ts";
import { endpoint } from "./endpoint.ts";
import { beacon } from "./fairness.ts";
import { amount, moment, recordId, typedAmount } from "./fields.ts";
import { playRound } from "./play.ts";
import { readSitting } from "./protection.ts";
import { readWallet } from "./wallet.ts";

const MOST_CHIPS_A_BET = 60;

const roundNumber = z.coerce.number<number | string>().int().min(0).max(2_000_000_000);

const sharedRound = z.object({
  round: z.number(),
  state: z.enum(["open", "drawn", "paid"]),
  opensAt: moment,
  closesAt: moment,
  paysAt: moment,
  mathsVersion: z.number(),
  serverSeedHash: z.string(),
  /** Null in a round that was opened without one. */
  beacon: beacon.nullable(),
  /** The beacon's randomness. Null until the round is drawn. */
  clientSeed: z.string().nullable(),
  /** Null until the round is drawn. */
  outcome: z.unknown(),
  /** Null until the round is paid. */
  serverSeed: z.string().nullable(),
});

export type SharedRound = z.output<typeof sharedRound>;

const placedChip = z.object({
  spot: z.string(),
  stake: amount,
  /** In bingo: 25 squares row by row, 0 being the free one. */
  card: z.array(z.number()).optional(),
});

export type PlacedChip = z.output<typeof placedChip>;

/** The `bet` of a table's round in the player's history. */
export interface Slip {
  round: number;
  chips: PlacedChip[];
}

const ownBet = z.object({
  betId: z.string(),
  round: z.number(),
  chips: z.array(placedChip),
  status: z.enum(["open", "settled", "refunded", "reversed"]),
  stake: amount,
  payout: amount,
});

export type OwnBet = z.output<typeof ownBet>;

/** The `shared` event of a stream that watches a table: sent when a round opens, is drawn or is paid. */
export const tableNews = z.object({ serverTime: moment, current: sharedRound, next: sharedRound });

export type TableNews = z.output<typeof tableNews>;

/** Its `own` event, which takes the place of the topic `wallet`. */
export const ownTableNews = z.object({
  bets: z.array(ownBet),
  wallet: readWallet.reply,
  sitting: readSitting.reply,
});

export type OwnTableNews = z.output<typeof ownTableNews>;

export const readTable = endpoint({
  route: "GET /wps/tables/view",
  summary: "A live table or bingo room: its round, its last results and the caller's last bets",
  access: "member",
  poll: true,
  query: z.object({ gameId }),
  reply: tableNews.extend({
    /** Newest first. */
    results: z.array(z.object({ round: z.number(), outcome: z.unknown() })),
    /** Newest first. */
    bets: z.array(ownBet),
  }),
});

export const placeChips = endpoint({
  route: "POST /wps/tables/bets",
  summary: "Bet on the open round of a live table, or buy bingo cards",
  access: "bettor",
  movesMoney: true,
  body: z.object({
    gameId,
    round: roundNumber,
    chips: z
      .array(
        z.object({
          spot: z
            .string()
            .max(20)
            .meta({ examples: ["banker", "number-17", "total-9", "card"] }),
          stake: typedAmount,
        }),
      )
      .min(1)
      .max(MOST_CHIPS_A_BET),
  }),
  reply: playRound.reply,
});

export type ChipOrder = z.output<typeof placeChips.body>;

const ofRound = z.object({ gameId, round: roundNumber });

export const readSharedRound = endpoint({
  route: "GET /wps/tables/:gameId/rounds/:round",
  summary: "One round of a table, with its seeds once they are public",
  access: "public",
  params: ofRound,
  reply: sharedRound,
});

export const listBetIds = endpoint({
  route: "GET /wps/tables/:gameId/rounds/:round/bets",
  summary: "A closed round's accepted bet ids, rising, 1,000 a page",
  access: "public",
  params: ofRound,
  query: z.object({ cursor: recordId.optional() }),
  reply: z.object({ list: z.array(z.string()), nextCursor: z.string().nullable() }),
});
