import { replaceSeedPairs, rotateSeedPairs } from "#modules/base/fairness";
import { underWalletLock } from "#modules/base/ledger";
import { findOpenSeededRound } from "#modules/betting/wagers";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { endRoundsOf, endWithdrawnRounds } from "./steps/end-left-rounds.ts";

const MEMBERS_A_TRANSACTION = 200;

const refuse = defineRefusals({
  round_open_on_seed: {
    status: 409,
    message:
      "Finish your open round of {game} first: revealing the seed now would give its result away.",
  },
});

export async function rotateSeeds(
  platform: Platform,
  memberId: bigint,
  clientSeed: string | undefined,
): Promise<Refusal | undefined> {
  await endWithdrawnRounds(platform, memberId);
  return underWalletLock(platform, memberId, async ({ tx, now }) => {
    const open = await findOpenSeededRound(tx, memberId);
    if (open) return refuse("round_open_on_seed", { game: open.gameName });
    await rotateSeedPairs(tx, platform.keyring, { memberId, clientSeed, now });
    return undefined;
  });
}

/** Retires each member's active and next seeds. An open round ends by its default move. */
export async function renewMemberSeeds(platform: Platform): Promise<number> {
  const { db, keyring, clock } = platform;
  const active = db.selectFrom("seedPairs").select("memberId").where("state", "=", "active");
  const everyone = column(await active.orderBy("memberId").execute(), "memberId");
  for (let start = 0; start < everyone.length; start += MEMBERS_A_TRANSACTION) {
    const memberIds = everyone.slice(start, start + MEMBERS_A_TRANSACTION);
    await db.transaction().execute(async (tx) => {
      await endRoundsOf(platform, tx, memberIds);
      await replaceSeedPairs(tx, keyring, memberIds, clock.now());
    });
  }
  return everyone.length;
}
