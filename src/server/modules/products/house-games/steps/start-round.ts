import { loadActiveSeeds } from "#modules/base/fairness";
import { type Bet, type Product, placeBet, type Receipt } from "#modules/betting/wagers";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { playSoFar, present } from "./open-round.ts";
import { findOpenRounds } from "./store.ts";

interface Start {
  mathsVersion: number;
  choice: unknown;
  overMaximumWin: Refusal | undefined;
}

const refuse = defineRefusals({
  round_already_open: { status: 409, message: "Finish your open round of this game first." },
});

const steppedRounds: Product<Start> = {
  name: "rounds of several steps",
  async load(batch, bets) {
    const { tx, now } = batch;
    const memberIds = column(column(bets, "bettor"), "memberId");
    const seeds = await loadActiveSeeds(batch, memberIds);
    const open: { memberId: bigint; gameId: string }[] = await findOpenRounds(tx, memberIds);
    const started: bigint[] = [];

    return {
      decide({ bettor: { memberId }, gameId, details }, roundId) {
        if (open.some((round) => round.memberId === memberId && round.gameId === gameId)) {
          return refuse("round_already_open");
        }
        const draw = details.overMaximumWin ?? seeds.draw(memberId);
        if (isRefusal(draw)) return draw;
        open.push({ memberId, gameId });
        started.push(roundId);
        const { seedPairId, nonce } = draw;
        const { mathsVersion } = details;
        return { bet: details.choice, fairness: { mathsVersion, seedPairId, nonce } };
      },
      async write() {
        if (started.length === 0) return;
        const rows = started.map((roundId) => ({ roundId, moves: "[]", movedAt: now }));
        await tx.insertInto("roundMoves").values(rows).execute();
      },
    };
  },
};

/** Takes the stake and opens the round. The receipt's outcome is the round before any move. */
export async function startRound(platform: Platform, bet: Bet<Start>): Promise<Receipt | Refusal> {
  const receipt = await placeBet(platform, steppedRounds, bet);
  if (isRefusal(receipt)) return receipt;

  const opened = await platform.db
    .selectFrom("rounds")
    .select(["id", "gameId", "stake", "bet", "mathsVersion", "seedPairId", "nonce"])
    .where("id", "=", BigInt(receipt.roundId))
    .$narrowType<{ mathsVersion: number; seedPairId: bigint; nonce: number }>()
    .executeTakeFirstOrThrow();
  const round = { ...opened, moves: [] };
  return { ...receipt, outcome: present(round, await playSoFar(platform, platform.db, round)) };
}
