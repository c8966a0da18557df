import type { HandResult } from "#contract/dealt-hand";
import { sumOf, toDecimal } from "#maths/money";
import type { Division } from "#maths/poker/pots";
import { column } from "#platform/database/sql";
import type { AtTable } from "./chips.ts";
import { netOf, payShares, type Share } from "./pay-shares.ts";
import { type HandRow, seatAt } from "./store.ts";

/** Everyone keeps what they had at the deal. */
export function voidHand(at: AtTable, hand: HandRow): Promise<void> {
  const shares = hand.setup.players.map(() => ({ wagered: 0n, won: 0n, rake: 0n }));
  return endHand(at, hand, { pots: [], rake: 0n, shares });
}

/** No chip leaves its seat's account until now, so a hand is paid whole or not at all. */
export async function endHand(at: AtTable, hand: HandRow, division: Division): Promise<void> {
  const shares = division.shares.map((share, place) => ({
    ...share,
    seat: seatAt(at.table, hand, place),
  }));
  await payShares(at, `hand:${hand.id}`, shares);
  for (const { seat } of shares) {
    seat.hands += 1;
    seat.idleSince = at.now;
  }
  await saveEnding(at, hand, division, shares);
}

async function saveEnding(
  { tx, table, now }: AtTable,
  { id: handId }: HandRow,
  { pots, rake }: Division,
  shares: Share[],
): Promise<void> {
  const result: HandResult = {
    isVoid: pots.length === 0,
    rake: toDecimal(rake),
    pots: pots.map(({ amount, players }) => ({ amount: toDecimal(amount), winners: players })),
    shares: shares.map((share) => ({ won: toDecimal(share.won), net: toDecimal(netOf(share)) })),
  };
  const pot = sumOf(column(shares, "wagered"));
  table.hand = await tx
    .updateTable("pokerHands")
    .set({ result: JSON.stringify(result), pot, rake, isDealt: true, endedAt: now })
    .where("id", "=", handId)
    .returningAll()
    .executeTakeFirstOrThrow();
  const members = shares.flatMap((share) => {
    const { memberId } = share.seat;
    return memberId ? { memberId, handId, net: netOf(share), rake: share.rake } : [];
  });
  await tx.insertInto("pokerHandPlayers").values(members).execute();
}
