import type { z } from "zod";
import type * as contract from "#contract/poker";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { Sitter } from "./buy-in.ts";
import type { AtTable } from "./chips.ts";
import { refuse } from "./refusals.ts";
import { guardOf } from "./review-seats.ts";
import { changeTable, dealSoon, seatInTurn } from "./run-table.ts";
import { standUp } from "./stand-up.ts";
import { placeIn, runningHand, type Seat, seatOf } from "./store.ts";

export function changeSeat(
  platform: Platform,
  { id: memberId, sessionId }: Sitter,
  { tableId, status }: z.output<typeof contract.changeSeat.body>,
): Promise<Refusal | undefined> {
  return changeTable(platform, BigInt(tableId), async (at) => {
    const seat = seatOf(at.table, memberId);
    if (!seat) return status === "leaving" ? undefined : refuse("poker_not_seated");
    if (status === "playing") {
      const refusal = (await guardOf(at, [memberId])).checkMayPlay({ memberId, sessionId });
      if (refusal) return refusal;
      dealSoon(at.table, at.now);
    }
    Object.assign(seat, { status, sessionId });
    if (status === "leaving") await leave(at, seat, memberId);
    return undefined;
  });
}

/** A player who is in the hand checks or folds each turn at once, and stands up when it ends. */
async function leave(at: AtTable, seat: Seat, memberId: bigint): Promise<void> {
  const { table, now } = at;
  const hand = runningHand(table);
  if (!hand || placeIn(hand, memberId) === -1) return standUp(at, [seat]);
  const inTurn = seatInTurn(at, hand);
  if (inTurn === seat || inTurn?.memberId === null) table.dueAt = now;
}
