import { z } from "zod";
import { DEED_KINDS, MOVE_KINDS, STREETS } from "#maths/poker/betting";
import { HAND_KINDS, HAND_RANKS, POKER_GAMES } from "#maths/poker/games";
import { cards, dealtHand, dealtPlayer } from "./dealt-hand.ts";
import { endpoint } from "./endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId, typedAmount } from "./fields.ts";
import { handProof } from "./proofs.ts";
import { tongitsHand, tongitsMove } from "./tongits.ts";

const atTable = z.object({ tableId: recordId });
const atStep = atTable.extend({ handId: recordId, step: z.number().int().min(0).max(100_000) });
const hash = z.string().regex(/^[0-9a-f]{64}$/, "must be 64 hex digits in lower case");
const handKind = z.enum(HAND_KINDS);
const ofKind = z.object({ kind: handKind.default("holdem") });

export const pokerTable = z.object({
  id: z.string(),
  gameId: z.enum(POKER_GAMES),
  kind: handKind,
  name: z.string(),
  seatCount: z.number(),
  /** In Tongits, the ante. */
  smallBlind: amount,
  /** In Tongits, the stake. */
  bigBlind: amount,
  /** What a seat must hold, apart from its antes, to be dealt in. */
  chipsToPlay: amount,
  minBuyIn: amount,
  maxBuyIn: amount,
  rakePercent: z.number(),
  rakeCap: amount,
  turnSeconds: z.number(),
  isOpen: z.boolean(),
});

export type PokerTable = z.output<typeof pokerTable>;

export const pokerSeat = z.object({
  position: z.number(),
  name: z.string(),
  isBot: z.boolean(),
  status: z.enum(["playing", "sittingOut", "leaving"]),
  /** During a hand: what the seat held at the deal, and any top-up since. */
  chips: amount,
  /** How much of those chips is in the pot of antes, from hands that are over. */
  antes: amount,
});

export const pokerHand = dealtHand.extend({
  street: z.enum(STREETS),
  board: cards,
  pot: amount,
  /** Clockwise from the left of the button, which is therefore last. */
  players: z.array(
    dealtPlayer.extend({
      stack: amount,
      bet: amount,
      isFolded: z.boolean(),
      /** Null unless they are the caller's own, or were shown down. */
      cards: cards.nullable(),
      /** The best five of those cards and the board. */
      best: z.object({ rank: z.enum(HAND_RANKS), cards }).nullable(),
    }),
  ),
  deeds: z.array(
    z.object({
      player: z.number(),
      street: z.enum(STREETS),
      kind: z.enum(DEED_KINDS),
      amount,
      isAllIn: z.boolean(),
    }),
  ),
});

export type PokerHand = z.output<typeof pokerHand>;

const tableView = z.object({
  serverTime: moment,
  table: pokerTable,
  /** Those that are taken. */
  seats: z.array(pokerSeat),
  myPosition: z.number().nullable(),
  /** Whether the caller's chips here come from the wallet, or are free practice credits. */
  isFromWallet: z.boolean(),
  /** A table fills `hand` and `choices` if it deals Hold'em, and `tongits` if it deals that. */
  hand: pokerHand.nullable(),
  tongits: tongitsHand.nullable(),
  /** Null unless it is the caller's turn. */
  choices: z
    .object({ toCall: amount, raise: z.object({ min: amount, max: amount }).nullable() })
    .nullable(),
  /** When the turn runs out, or the next hand may start. */
  dueAt: moment.nullable(),
  nextDeckHash: z.string(),
  /** The caller's pledge for that deck. */
  myPledge: z.string().nullable(),
  /** Set while a hand waits for the seeds that its players pledged, which are in their order. */
  shuffle: z
    .object({
      handId: z.string(),
      deckHash: z.string(),
      pledges: z.array(z.string().nullable()),
      isWaitingForMe: z.boolean(),
    })
    .nullable(),
});

export type TableView = z.output<typeof tableView>;

export const listPokerTables = endpoint({
  route: "GET /wps/poker/tables",
  summary: "The open cash tables by stakes, and any table at which the caller is seated",
  access: "member",
  poll: true,
  query: z.object({ kind: z.enum([...HAND_KINDS, "all"]).default("holdem") }),
  reply: z.object({
    isTrial: z.boolean(),
    list: z.array(pokerTable.extend({ players: z.number(), myChips: amount.nullable() })),
  }),
});

export const openPractice = endpoint({
  route: "POST /wps/poker/practice",
  summary: "The caller's own practice table, with bots, on trial credits",
  access: "member",
  query: ofKind,
  reply: z.object({ tableId: z.string() }),
});

export const viewPokerTable = endpoint({
  route: "GET /wps/poker/view",
  summary: "A table as the caller may see it. The live topic `poker` says when to ask again.",
  access: "member",
  poll: true,
  query: atTable,
  reply: tableView,
});

export const buyIn = endpoint({
  route: "POST /wps/poker/buyIn",
  summary: "Sit down with chips from the wallet, or top up",
  access: "member",
  movesMoney: true,
  body: atTable.extend({
    amount: typedAmount,
    position: z.number().int().min(0).max(5).optional(),
  }),
  reply: tableView,
});

export const pledgeSeed = endpoint({
  route: "PUT /wps/poker/pledge",
  summary: "Pledge a secret seed for the table's next deck, as SHA-256 of `deckHash:seed`",
  access: "member",
  poll: true,
  body: atTable.extend({ deckHash: hash, pledge: hash }),
});

export const giveSeed = endpoint({
  route: "PUT /wps/poker/seed",
  summary: "Give that seed, once the table's `shuffle` shows every pledge",
  access: "member",
  poll: true,
  body: atTable.extend({ handId: recordId, seed: hash }),
});

export const makePokerMove = endpoint({
  route: "POST /wps/poker/move",
  summary: "Fold, check, call or raise. The hand and its step make a retry safe.",
  access: "member",
  body: atStep.extend({
    kind: z.enum(MOVE_KINDS),
    /** For a raise: the player's whole bet on this street. */
    to: typedAmount.optional(),
  }),
  reply: tableView,
});

export const makeTongitsMove = endpoint({
  route: "POST /wps/poker/tongitsMove",
  summary: "One move of a turn of Tongits. The hand and its step make a retry safe.",
  access: "member",
  body: atStep.extend({ move: tongitsMove }),
  reply: tableView,
});

export const changeSeat = endpoint({
  route: "PUT /wps/poker/seat",
  summary: "Sit out, come back, or leave. Chips return to the wallet once the hand is over.",
  access: "member",
  body: atTable.extend({ status: pokerSeat.shape.status }),
  reply: tableView,
});

export const listOwnHands = endpoint({
  route: "GET /wps/poker/hands",
  summary: "The caller's finished hands, newest first",
  access: "member",
  query: pageQuery.extend(ofKind.shape),
  reply: pageOf(
    z.object({ id: z.string(), tableName: z.string(), startedAt: moment, cards, net: amount }),
  ),
});

export const readOwnHand = endpoint({
  route: "GET /wps/poker/hand",
  summary: "One of them, with all 52 commitments and the salts of the cards that the caller saw",
  access: "member",
  query: z.object({ handId: recordId }),
  reply: z.object({
    tableName: z.string(),
    hand: pokerHand.nullable(),
    tongits: tongitsHand.nullable(),
    commitments: z.array(z.string()),
    openings: handProof.shape.openings,
    /** A proof file holds this. */
    proof: handProof,
  }),
});
