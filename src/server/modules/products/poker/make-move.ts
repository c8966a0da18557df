import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type * as contract from "#contract/poker";
import { type Betting, choicesOf, findIllegal, type Move } from "#maths/poker/betting";
import { readAmount } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Sitter } from "./buy-in.ts";
import { bettingOf, placeIn, storedMove } from "./hand.ts";
import { refuse } from "./refusals.ts";
import { changeTable, playMove } from "./run-table.ts";
import { seatOf } from "./store.ts";

type Order = z.output<typeof contract.makePokerMove.body>;

export async function makeMove(
  platform: Platform,
  sitter: Sitter,
  order: Order,
): Promise<Refusal | undefined> {
  const move = readMove(platform, order);
  if (isRefusal(move)) return move;
  return changeTable(platform, BigInt(order.tableId), async (at) => {
    const { hand } = at.table;
    if (!hand || hand.id !== BigInt(order.handId)) return refuse("poker_move_too_late");
    const place = placeIn(hand, sitter.id);
    const isRetry = isDeepStrictEqual(hand.moves[order.step], storedMove(move, place));
    if (isRetry) return undefined;
    if (hand.endedAt || order.step !== hand.moves.length) return refuse("poker_move_too_late");

    const seat = seatOf(at.table, sitter.id);
    if (!seat) return refuse("poker_not_seated");
    const refusal = checkMove(bettingOf(hand), place, move);
    if (refusal) return refusal;
    seat.sessionId = sitter.sessionId;
    await playMove(at, hand, move);
    return undefined;
  });
}

function readMove(platform: Platform, { kind, to = "" }: Order): Move | Refusal {
  if (kind !== "raise") return { kind };
  const amount = readAmount(platform, to, "amount");
  return isRefusal(amount) ? amount.at("to") : { kind, to: amount };
}

function checkMove(betting: Betting, place: number, move: Move): Refusal | undefined {
  const illegal = findIllegal(betting, place, move);
  if (!illegal) return undefined;
  if (illegal === "out_of_turn" || illegal === "not_allowed") return refuse(`poker_${illegal}`);
  const { min = 0n, max = 0n } = choicesOf(betting, place).raise ?? {};
  return refuse(`poker_${illegal}`, { limit: illegal === "raise_too_small" ? min : max });
}
