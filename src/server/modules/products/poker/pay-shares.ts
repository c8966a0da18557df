import { sumOf } from "#maths/money";
import type { Division } from "#maths/poker/pots";
import { column } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import { type AtTable, withSeatPools } from "./chips.ts";
import { gameIdOf, type Seat } from "./store.ts";

export type Share = Division["shares"][number] & { seat: Seat };

export function netOf({ won, wagered }: Share): bigint {
  return won - wagered;
}

/** Moves chips among the seats and to the rake in one transfer, and counts them as play. */
export async function payShares(at: AtTable, reference: string, shares: Share[]): Promise<void> {
  const rake = sumOf(column(shares, "rake"));
  await withSeatPools(at, (books) =>
    books.postCovered({
      kind: "poker",
      reference,
      lines: [
        ...shares.map((share) => ({
          account: "pool" as const,
          poolId: share.seat.poolId,
          amount: netOf(share),
        })),
        { account: "rake", amount: rake },
        // The pot and its winnings are the stakes and payouts of the moment, so revenue is the rake.
        { account: "poker_chips", amount: -rake },
        { account: "stakes", amount: sumOf(column(shares, "wagered")) },
        { account: "payouts", amount: -sumOf(column(shares, "won")) },
      ],
    }),
  );
  for (const share of shares) addToSeat(share);
  await publishShares(at, shares);
}

function addToSeat(share: Share): void {
  const { seat, wagered, rake } = share;
  seat.chips += netOf(share);
  seat.net += netOf(share);
  seat.wagered += wagered;
  seat.rake += rake;
}

async function publishShares({ tx, table, now }: AtTable, shares: Share[]): Promise<void> {
  const players = shares
    .filter(({ seat, wagered, won }) => seat.isFromWallet && wagered + won > 0n)
    .map(({ seat, wagered, won, rake }) => ({
      memberId: String(seat.memberId),
      wagered: String(wagered),
      won: String(won),
      rake: String(rake),
    }));
  if (players.length === 0) return;
  await publish(tx, "hand.ended", { gameId: gameIdOf(table), at: now.toISOString(), players });
}
