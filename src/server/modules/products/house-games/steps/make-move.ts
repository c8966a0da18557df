import { z } from "zod";
import type { RoundInPlay } from "#contract/play";
import { toDecimal, ZERO } from "#maths/money";
import {
  loadRetryKeys,
  memberCaller,
  readWallet,
  retryOf,
  spendable,
  underWalletLock,
} from "#modules/base/ledger";
import type { Receipt } from "#modules/betting/wagers";
import type { Tx } from "#platform/database/sql";
import { readInput } from "#platform/http/read-input";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { endRound, mathsOfRound, playSoFar, present } from "./open-round.ts";
import { findOpenRounds, type OpenRound } from "./store.ts";

interface MoveRequest {
  roundId: string;
  step: number;
  move?: unknown;
}

type MoveReceipt = Receipt & { outcome: RoundInPlay };

const refuse = defineRefusals({
  round_not_open: { status: 409, message: "This round has ended. Your history has its result." },
  tile_already_open: { status: 409, field: "move", message: "That tile is open already." },
  nothing_to_cash_out: {
    status: 409,
    field: "move",
    message: "Open at least one tile before you cash out.",
  },
  round_moved_on: {
    status: 409,
    field: "step",
    message: "This round has moved on, perhaps in another tab. Look again before you play.",
  },
});

export function makeMove(
  platform: Platform,
  memberId: bigint,
  { roundId, step, move }: MoveRequest,
  retryKey: string,
): Promise<MoveReceipt | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, "move", [roundId, step, move]);
  // The wallet's lock puts a member's moves, and the default move, in one order.
  return underWalletLock(platform, memberId, async ({ tx, now }) => {
    const retryKeys = await loadRetryKeys(tx, [retry]);
    const earlier = retryKeys.earlierAnswer<MoveReceipt>(retry);
    if (earlier) return earlier;

    const round = (await findOpenRounds(tx, [memberId])).find(({ id }) => id === BigInt(roundId));
    if (!round) return refuse("round_not_open");
    if (step !== round.moves.length) return refuse("round_moved_on");
    const maths = mathsOfRound(round);
    const chosen = readInput(maths.move(z), move ?? {}, "move");
    if (isRefusal(chosen)) return chosen;
    const fault = maths.checkMove?.(round.moves, chosen);
    if (fault) return refuse(fault);

    const moves = [...round.moves, chosen];
    const receipt = await saveMove(platform, tx, { ...round, moves, movedAt: now });
    retryKeys.record(retry, receipt);
    await retryKeys.save(now);
    return receipt;
  });
}

async function saveMove(platform: Platform, tx: Tx, round: OpenRound): Promise<MoveReceipt> {
  const { outcome, payout } = await playSoFar(platform, tx, round);
  if (payout === undefined) {
    await tx
      .updateTable("roundMoves")
      .set({ moves: JSON.stringify(round.moves), movedAt: round.movedAt })
      .where("roundId", "=", round.id)
      .execute();
  } else {
    await endRound(platform, tx, round.id, { outcome, payout });
  }
  return {
    roundId: String(round.id),
    stake: toDecimal(round.stake),
    payout: toDecimal(payout ?? ZERO),
    outcome: present(round, { outcome, payout }),
    nonce: round.nonce,
    sumBalance: toDecimal(spendable(await readWallet(tx, round.memberId))),
  };
}
