import type { Updateable } from "kysely";
import { type LotteryKind, lengthsOf } from "#maths/lottery/lotteries";
import { splitList } from "#maths/lottery/picks";
import type { Numbers } from "#maths/lottery/plays";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { drawMoves } from "./rules.ts";
import { lockDraw, type StoredDraw } from "./store.ts";

interface Decision {
  id: string;
  /** The draw as the person saw it, so that nobody confirms numbers that were since replaced. */
  version: number;
  reason?: string;
}

type Changes = Updateable<Tables["lotteryDraws"]>;

export function proposeResult(
  platform: Platform,
  author: Author,
  decision: Decision & { numbers: string; reason: string },
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.enter-result", decision, (draw) => {
    if (draw.source !== "official") return refuse("draw_not_official");
    if (!drawMoves[draw.state].confirm) return refuse("draw_move_refused", { state: draw.state });
    const numbers = readResult(draw.kind, decision.numbers);
    if (isRefusal(numbers)) return numbers;
    if (String(numbers) === String(draw.numbers)) return refuse("result_unchanged");
    return { proposal: JSON.stringify({ numbers, by: author.username, why: decision.reason }) };
  });
}

export function confirmResult(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.confirm-result", decision, (draw) => {
    const state = drawMoves[draw.state].confirm;
    if (!draw.proposal || !state) return refuse("result_not_entered");
    const { numbers, by, why } = draw.proposal;
    if (by === author.username) return refuse("result_needs_second_person");
    const grounds = { reason: why, author: `${by}, confirmed by ${author.username}` };
    const correction = draw.numbers && JSON.stringify(grounds);
    return { state, numbers, correction, proposal: null, doneThrough: 0n };
  });
}

export function discardResult(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.discard-result", decision, (draw) =>
    draw.proposal ? { proposal: null } : refuse("result_not_entered"),
  );
}

export function cancelDraw(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.cancel-draw", decision, (draw) => {
    const state = drawMoves[draw.state].cancel;
    return state ? { state, proposal: null } : refuse("draw_move_refused", { state: draw.state });
  });
}

function changeDraw(
  { db }: Platform,
  author: Author,
  action: string,
  { id, version, reason }: Decision,
  decide: (draw: StoredDraw) => Changes | Refusal,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const draw = await lockDraw(tx, BigInt(id));
    if (!draw) return refuse("draw_not_found");
    const changes = checkVersion(draw.version, version) ?? decide(draw);
    if (isRefusal(changes)) return changes;

    const after = await tx
      .updateTable("lotteryDraws")
      .set({ ...changes, version: version + 1 })
      .where("id", "=", draw.id)
      .returning(["state", "numbers", "proposal"])
      .executeTakeFirstOrThrow();
    const before = { state: draw.state, numbers: draw.numbers, proposal: draw.proposal };
    const subject = `draw:${draw.gameId} ${draw.issue}`;
    await recordChange(tx, author, { action, subject, before, after, reason });
    return null;
  });
}

function readResult(kind: LotteryKind, text: string): Numbers | Refusal {
  const lengths = lengthsOf(kind);
  const pieces = splitList(text);
  // A single number is often published as separate digits.
  const numbers = lengths.length === 1 ? [pieces.join("")] : pieces;
  if (numbers.length !== lengths.length) {
    return refuse("result_count_wrong", { expected: lengths.length, given: numbers.length });
  }
  for (const [index, length] of lengths.entries()) {
    const number = numbers[index] ?? "";
    if (number.length === length && /^\d+$/.test(number)) continue;
    return refuse("result_number_wrong", { place: index + 1, number, length });
  }
  return numbers;
}
