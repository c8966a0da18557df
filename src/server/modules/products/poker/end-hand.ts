import type { HandResult } from "#contract/poker";
import { sumOf, toDecimal } from "#maths/money";
import type { Division } from "#maths/poker/pots";
import { column } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import { type AtTable, withSeatPools } from "./chips.ts";
import { gameIdOf, type HandRow, type Seat, seatAt } from "./store.ts";

type Share = Division["shares"][number] & { seat: Seat; net: bigint };

/** Everyone keeps what they had at the deal. */
export function voidHand(at: AtTable, hand: HandRow): Promise<void> {
  const shares = hand.setup.players.map(() => ({ wagered: 0n, won: 0n, rake: 0n }));
  return endHand(at, hand, { pots: [], rake: 0n, shares });
}

/** No chip leaves its seat's account until now, so a hand is paid whole or not at all. */
export async function endHand(at: AtTable, hand: HandRow, division: Division): Promise<void> {
  const shares = division.shares.map((share, place) => {
    const seat = seatAt(at.table, hand, place);
    return { ...share, seat, net: share.won - share.wagered };
  });
  await withSeatPools(at, (books) =>
    books.postCovered({
      kind: "poker",
      reference: `hand:${hand.id}`,
      lines: [
        ...shares.map(({ seat: { poolId }, net }) => ({
          account: "pool" as const,
          poolId,
          amount: net,
        })),
        { account: "rake", amount: division.rake },
        // The pot and its winnings are the stakes and payouts of the moment, so revenue is the rake.
        { account: "poker_chips", amount: -division.rake },
        { account: "stakes", amount: sumOf(column(shares, "wagered")) },
        { account: "payouts", amount: -sumOf(column(shares, "won")) },
      ],
    }),
  );
  for (const share of shares) addToSeat(share, at.now);
  await saveEnding(at, hand, division, shares);
  await publishHand(at, shares);
}

async function publishHand({ tx, table, now }: AtTable, shares: Share[]): Promise<void> {
  const players = shares
    .filter(({ seat, wagered }) => seat.isFromWallet && wagered > 0n)
    .map(({ seat, wagered, won, rake }) => ({
      memberId: String(seat.memberId),
      wagered: String(wagered),
      won: String(won),
      rake: String(rake),
    }));
  if (players.length === 0) return;
  await publish(tx, "hand.ended", { gameId: gameIdOf(table), at: now.toISOString(), players });
}

function addToSeat({ seat, net, wagered, rake }: Share, now: Date): void {
  seat.chips += net;
  seat.net += net;
  seat.wagered += wagered;
  seat.rake += rake;
  seat.hands += 1;
  seat.idleSince = now;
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
    shares: shares.map(({ won, net }) => ({ won: toDecimal(won), net: toDecimal(net) })),
  };
  const pot = sumOf(column(shares, "wagered"));
  table.hand = await tx
    .updateTable("pokerHands")
    .set({ result: JSON.stringify(result), pot, rake, isDealt: true, endedAt: now })
    .where("id", "=", handId)
    .returningAll()
    .executeTakeFirstOrThrow();
  const members = shares.flatMap(({ seat: { memberId }, ...share }) =>
    memberId ? { memberId, handId, net: share.net, rake: share.rake } : [],
  );
  await tx.insertInto("pokerHandPlayers").values(members).execute();
}
