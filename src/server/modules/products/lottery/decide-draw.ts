import type { Updateable } from "kysely";
import { BEACON_MARGIN, beaconDueAt } from "#maths/beacon";
import { type LotteryKind, lengthsOf } from "#maths/lottery/lotteries";
import { splitList } from "#maths/lottery/picks";
import type { Numbers } from "#maths/lottery/plays";
import { money } from "#maths/money";
import {
  approve,
  confirm,
  discard,
  findWaiting,
  groundsOf,
  lapse,
  propose,
} from "#modules/base/approvals";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Tables, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { drawMoves } from "./rules.ts";
import { cancellingDraw, enteringResult } from "./second-person.ts";
import { lockDraw, type StoredDraw } from "./store.ts";

interface Decision {
  id: string;
  /** The draw as the person saw it, so that nobody confirms numbers that were since replaced. */
  version: number;
  reason?: string;
}

interface Change {
  columns?: Updateable<Tables["lotteryDraws"]>;
  /** For the audit log. */
  proposal?: object;
}

export function proposeResult(
  platform: Platform,
  author: Author,
  decision: Decision & { numbers: string; reason: string },
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.enter-result", decision, async (draw, tx) => {
    if (draw.source !== "official") return refuse("draw_not_official");
    if (!drawMoves[draw.state].confirm) return refuse("draw_move_refused", { state: draw.state });
    const numbers = readResult(draw.kind, decision.numbers);
    if (isRefusal(numbers)) return numbers;
    if (String(numbers) === String(draw.numbers)) return refuse("result_unchanged");
    const act = { subjectId: draw.id, reason: decision.reason, details: { numbers } };
    await propose(platform, tx, author, enteringResult, act);
    await lapse(tx, cancellingDraw, draw.id);
    return { proposal: { numbers } };
  });
}

export function confirmResult(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.confirm-result", decision, async (draw, tx) => {
    const state = drawMoves[draw.state].confirm;
    if (!state) return refuse("result_not_entered");
    const proposal = await confirm(tx, author, enteringResult, { subjectId: draw.id });
    if (isRefusal(proposal)) return proposal;
    await lapse(tx, cancellingDraw, draw.id);
    const { numbers } = proposal.details;
    const correction = draw.numbers && JSON.stringify(groundsOf(proposal));
    return {
      columns: { state, numbers, correction, doneThrough: 0n },
      proposal: { numbers, by: proposal.proposedBy },
    };
  });
}

/** Discards a cancellation that waits, or else the numbers. */
export function discardProposal(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<Refusal | null> {
  return changeDraw(platform, author, "lottery.discard-result", decision, async ({ id }, tx) => {
    const approval = (await findWaiting(tx, cancellingDraw, id)) ? cancellingDraw : enteringResult;
    const discarded = await discard(tx, author, approval, { ...decision, subjectId: id });
    if (isRefusal(discarded)) return discarded;
    return { proposal: { ...discarded.details, kind: discarded.kind, by: discarded.proposedBy } };
  });
}

/** Above the threshold it waits, until a second person cancels the draw too. */
export async function cancelDraw(
  platform: Platform,
  author: Author,
  decision: Decision,
): Promise<{ status: "made" | "waiting" } | Refusal> {
  let status: "made" | "waiting" = "waiting";
  const refusal = await changeDraw(
    platform,
    author,
    "lottery.cancel-draw",
    decision,
    async (draw, tx) => {
      const state = drawMoves[draw.state].cancel;
      if (!state) return refuse("draw_move_refused", { state: draw.state });
      if (isDecided(draw, platform.clock.now())) return refuse("draw_is_decided");
      // Tickets sold meanwhile must not make the second person start again.
      const amount = (await findWaiting(tx, cancellingDraw, draw.id))?.amount ?? money(draw.stakes);
      const act = { subjectId: draw.id, amount, reason: decision.reason, details: {} };
      const verdict = await approve(platform, tx, author, cancellingDraw, act);
      if (isRefusal(verdict)) return verdict;
      if (verdict === "waiting") return { proposal: { kind: cancellingDraw.kind } };
      await lapse(tx, enteringResult, draw.id);
      status = "made";
      return { columns: { state } };
    },
  );
  return refusal ?? { status };
}

/** Whoever knows the server seed could otherwise cancel the draws that they do not like. */
function isDecided({ beaconRound }: StoredDraw, now: Date): boolean {
  return beaconRound !== null && now.getTime() >= beaconDueAt(beaconRound) - BEACON_MARGIN;
}

function changeDraw(
  { db }: Platform,
  author: Author,
  action: string,
  { id, version, reason }: Decision,
  decide: (draw: StoredDraw, tx: Tx) => Promise<Change | Refusal>,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const draw = await lockDraw(tx, BigInt(id));
    if (!draw) return refuse("draw_not_found");
    const change = checkVersion(draw.version, version) ?? (await decide(draw, tx));
    if (isRefusal(change)) return change;

    const changed = await tx
      .updateTable("lotteryDraws")
      .set({ ...change.columns, version: version + 1 })
      .where("id", "=", draw.id)
      .returning(["state", "numbers"])
      .executeTakeFirstOrThrow();
    const before = { state: draw.state, numbers: draw.numbers };
    const after = { ...changed, proposal: change.proposal };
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
