import { z } from "zod";
import { MOVE_KINDS, PHASES } from "#maths/games/tongits/moves";
import { ENDINGS } from "#maths/games/tongits/play";
import { cards, dealtHand, dealtPlayer } from "./dealt-hand.ts";
import { amount } from "./fields.ts";

const card = z.string().regex(/^[2-9TJQKA][CDHS]$/, "must be a card such as AS or TH");
const heldCards = z.array(card).min(1).max(13);

export const tongitsMove = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["draw", "callDraw", "fold", "challenge"]) }),
  /** For `take`: the player's own cards, which make a meld with the last discard. */
  z.object({ kind: z.enum(["take", "meld"]), cards: heldCards }),
  /** `meld` is a place in the hand's melds. */
  z.object({ kind: z.literal("layOff"), meld: z.number().int().min(0).max(20), cards: heldCards }),
  z.object({ kind: z.literal("discard"), card }),
]);

/** In stakes. */
const bill = z.object({
  loss: z.number(),
  aces: z.number(),
  foursOfAKind: z.number(),
  burned: z.number(),
});

export const tongitsHand = dealtHand.extend({
  /** The dealer first, and then in the order of play. */
  players: z.array(
    dealtPlayer.extend({
      cardCount: z.number(),
      /** Null unless they are the caller's own, or the hand is over. */
      cards: cards.nullable(),
      answer: z.enum(["fold", "challenge"]).nullable(),
    }),
  ),
  /** A secret meld shows its cards only to its owner, until the hand is over. */
  melds: z.array(z.object({ owner: z.number(), cards, isSecret: z.boolean() })),
  stock: z.number(),
  discards: cards,
  phase: z.enum(PHASES),
  /** Whether the caller may call a draw now. */
  mayCall: z.boolean(),
  caller: z.number().nullable(),
  stake: amount,
  /** The pot of antes, with this hand's. */
  pot: amount,
  /** The dealer won the last hand, and takes the pot by winning this one. */
  isPotAtStake: z.boolean(),
  deeds: z.array(z.object({ player: z.number(), kind: z.enum(MOVE_KINDS), cards })),
  ending: z.object({ how: z.enum(ENDINGS), winner: z.number(), bills: z.array(bill) }).nullable(),
});

export type TongitsHand = z.output<typeof tongitsHand>;

export const tongitsRecord = z.object({
  kind: z.literal("tongits"),
  cards,
  moves: z.array(tongitsMove),
  owed: z.array(z.number()).nullable(),
});
