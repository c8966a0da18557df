import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type * as contract from "#contract/poker";
import { toDecimal } from "#maths/money";
import type { HandKindId } from "#maths/poker/games";
import { readAmount } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Sitter } from "./buy-in.ts";
import { playOf } from "./hand.ts";
import { refuse } from "./refusals.ts";
import { changeTable, playMoves } from "./run-table.ts";
import { type AnyMove, placeIn, seatOf } from "./store.ts";

interface Order {
  tableId: string;
  handId: string;
  step: number;
  handKind: HandKindId;
  move: AnyMove;
}

export async function makeHoldemMove(
  platform: Platform,
  sitter: Sitter,
  { kind, to = "", ...turn }: z.output<typeof contract.makePokerMove.body>,
): Promise<Refusal | undefined> {
  const amount = kind === "raise" ? readAmount(platform, to, "amount") : undefined;
  if (isRefusal(amount)) return amount.at("to");
  const move = amount === undefined ? { kind } : { kind, to: toDecimal(amount) };
  return makeMove(platform, sitter, { ...turn, handKind: "holdem", move });
}

export function makeMove(
  platform: Platform,
  sitter: Sitter,
  { tableId, handId, step, handKind, move }: Order,
): Promise<Refusal | undefined> {
  return changeTable(platform, BigInt(tableId), async (at) => {
    const { hand } = at.table;
    if (!hand || hand.id !== BigInt(handId)) return refuse("poker_move_too_late");
    if (hand.kind !== handKind || !hand.isDealt) return refuse("poker_not_allowed");
    const place = placeIn(hand, sitter.id);
    const isRetry = isDeepStrictEqual(hand.moves[step], { player: place, ...move });
    if (isRetry) return undefined;
    if (hand.endedAt || step !== hand.moves.length) return refuse("poker_move_too_late");

    const seat = seatOf(at.table, sitter.id);
    if (!seat) return refuse("poker_not_seated");
    const refusal = playOf(platform.keyring, hand).check(place, move);
    if (refusal) return refusal;
    seat.sessionId = sitter.sessionId;
    await playMoves(at, hand, place, [move]);
    return undefined;
  });
}
