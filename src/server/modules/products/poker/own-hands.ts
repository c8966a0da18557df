import type { z } from "zod";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/poker";
import { toDecimal } from "#maths/money";
import { commitmentOf } from "#maths/poker/deck";
import { type HandProof, seenCardsOf } from "#maths/proofs/hand-proof";
import { newestFirst, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { dealtDeck, playOf, showHand } from "./hand.ts";
import { refuse } from "./refusals.ts";
import { type HandRow, placeIn } from "./store.ts";

function handsOf(db: Sql, memberId: bigint) {
  return db
    .selectFrom("pokerHandPlayers as own")
    .innerJoin("pokerHands", "pokerHands.id", "own.handId")
    .innerJoin("pokerTables", "pokerTables.id", "tableId")
    .selectAll("pokerHands")
    .select(["name as tableName", "net"])
    .where("memberId", "=", memberId);
}

export async function listOwnHands(
  { db, keyring }: Platform,
  memberId: bigint,
  { kind, cursor, limit }: z.output<typeof contract.listOwnHands.query>,
): Promise<ReplyOf<typeof contract.listOwnHands>> {
  const rows = await handsOf(db, memberId)
    .where("pokerHands.kind", "=", kind)
    .$call(newestFirst({ cursor, limit }, "own.handId"))
    .execute();
  return toPage(rows, limit, (hand) => ({
    id: String(hand.id),
    tableName: hand.tableName,
    startedAt: hand.startedAt.toISOString(),
    cards: playOf(keyring, hand).keyCards(placeIn(hand, memberId)),
    net: toDecimal(hand.net),
  }));
}

export async function readOwnHand(
  { db, keyring }: Platform,
  memberId: bigint,
  handId: bigint,
): Promise<ReplyOf<typeof contract.readOwnHand> | Refusal> {
  const row = await handsOf(db, memberId).where("own.handId", "=", handId).executeTakeFirst();
  if (!row) return refuse("poker_hand_not_found");
  const proof = proveHand(keyring, row, placeIn(row, memberId));
  const { commitments, openings } = proof;
  const shown = showHand(keyring, row, memberId);
  return { ...shown, tableName: row.tableName, commitments, openings, proof };
}

/** Opens only the cards that the player saw. */
function proveHand(keyring: Keyring, hand: HandRow, place: number): HandProof {
  const { hash, cards } = dealtDeck(keyring, hand);
  const play = playOf(keyring, hand).record(place);
  const seen = seenCardsOf(play);
  return {
    kind: "hand",
    handId: String(hand.id),
    deckHash: hash,
    commitments: cards.toSorted((first, second) => first.place - second.place).map(commitmentOf),
    openings: cards.filter((_, turn) => seen.has(turn)),
    seeds: hand.setup.players.map((_, player) => hand.seeds[player] ?? null),
    play,
  };
}
