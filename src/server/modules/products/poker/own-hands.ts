import type { z } from "zod";
import type { ReplyOf } from "#contract/endpoint";
import type { pageQuery } from "#contract/fields";
import type * as contract from "#contract/poker";
import { toDecimal } from "#maths/money";
import { commitmentOf, holePlaces } from "#maths/poker/deck";
import { newestFirst, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { placeIn, presentHand } from "./hand.ts";
import { refuse } from "./refusals.ts";
import { cardsAt, openDeck } from "./sealed-deck.ts";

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
  { cursor, limit }: z.output<typeof pageQuery>,
): Promise<ReplyOf<typeof contract.listOwnHands>> {
  const rows = await handsOf(db, memberId)
    .$call(newestFirst({ cursor, limit }, "own.handId"))
    .execute();
  return toPage(rows, limit, (hand) => {
    const places = holePlaces(placeIn(hand, memberId), hand.setup.players.length);
    return {
      id: String(hand.id),
      tableName: hand.tableName,
      startedAt: hand.startedAt.toISOString(),
      cards: cardsAt(openDeck(keyring, hand.sealedDeck), places),
      net: toDecimal(hand.net),
    };
  });
}

export async function readOwnHand(
  { db, keyring }: Platform,
  memberId: bigint,
  handId: bigint,
): Promise<ReplyOf<typeof contract.readOwnHand> | Refusal> {
  const row = await handsOf(db, memberId).where("own.handId", "=", handId).executeTakeFirst();
  if (!row) return refuse("poker_hand_not_found");
  const hand = presentHand(keyring, row, memberId);
  const seen = [...hand.board, ...hand.players.flatMap((player) => player.cards ?? [])];
  const { cards } = openDeck(keyring, row.sealedDeck);
  return {
    tableName: row.tableName,
    hand,
    commitments: cards.map(commitmentOf),
    openings: cards.filter(({ card }) => seen.includes(card)),
  };
}
