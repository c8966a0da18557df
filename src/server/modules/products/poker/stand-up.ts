import { sql } from "kysely";
import { dividePot } from "#maths/games/tongits/payments";
import { apportion, type Money, money, sumOf, toDecimal } from "#maths/money";
import { closeRounds, type Ending } from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import { type AtTable, issueChips, withSeatPools } from "./chips.ts";
import { payShares } from "./pay-shares.ts";
import { type Seat, VACANT } from "./store.ts";

/** Empties the seats, and settles the buy-ins of each for the chips that were left. */
export async function standUp(at: AtTable, seats: Seat[]): Promise<void> {
  if (seats.length === 0) return;
  await shareOutAntes(at);
  const endings: [bigint, Ending][] = [];
  for (const seat of seats.filter(({ isFromWallet }) => isFromWallet)) {
    endings.push(...endingsOf(seat, await openBuyIns(at.tx, seat)));
  }
  if (endings.length > 0) await closeRounds(at.platform, at.tx, new Map(endings));
  await withSeatPools(at, (books) => {
    for (const seat of seats) issueChips(books, seat, -seat.chips);
  });
  for (const seat of seats) Object.assign(seat, VACANT);
}

/** A pot of antes belongs to those who paid into it, so it never outlasts any of them. */
async function shareOutAntes(at: AtTable): Promise<void> {
  const { seats, potHandId, lastWinnerPosition } = at.table;
  if (potHandId === null) return;
  const wasLastWinner = seats.map(({ position }) => position === lastWinnerPosition);
  const parts = dividePot(sumOf(column(seats, "antes")), wasLastWinner);
  const shares = seats.map((seat, index) => ({
    seat,
    wagered: seat.antes,
    won: parts[index] ?? 0n,
    rake: 0n,
  }));
  await payShares(at, `antes:${potHandId}`, shares);
  for (const seat of seats) seat.antes = 0n;
  at.table.potHandId = null;
}

interface BuyIn {
  id: bigint;
  stake: Money;
}

async function openBuyIns(tx: Tx, { memberId, tableId }: Seat): Promise<BuyIn[]> {
  const { rows } = await sql<BuyIn>`
    select id, stake from rounds
    where member_id = ${memberId} and status = 'open' and bet ->> 'pokerTable' = ${String(tableId)}
    order by id`.execute(tx);
  return rows;
}

/** A buy-in and its top-ups share the stay's figures by their size. With no hand played, they are refunded. */
function endingsOf(seat: Seat, buyIns: BuyIn[]): [bigint, Ending][] {
  const shareOf = (total: bigint, index: number): Money =>
    money(apportion(total, column(buyIns, "stake"))[index] ?? 0n);
  return buyIns.map(({ id }, index) => {
    if (seat.hands === 0) return [id, "refund"];
    const wagered = shareOf(seat.wagered, index);
    const outcome = {
      hands: seat.hands,
      wagered: toDecimal(wagered),
      rake: toDecimal(shareOf(seat.rake, index)),
    };
    return [id, { payout: shareOf(seat.chips, index), outcome, wagered }];
  });
}
