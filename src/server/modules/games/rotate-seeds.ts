import { rotateSeedPairs } from "#modules/fairness";
import { openBooks } from "#modules/ledger";
import { hasOpenSeededRound } from "#modules/wagers";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  round_open_on_seed: {
    status: 409,
    message: "Finish your open round first: revealing the seed now would give its result away.",
  },
});

export function rotateSeeds(
  { db, keyring, clock }: Platform,
  memberId: bigint,
  clientSeed: string | undefined,
): Promise<Refusal | undefined> {
  return inTransaction(db, async (tx) => {
    const { now } = await openBooks(tx, [memberId], clock);
    if (await hasOpenSeededRound(tx, memberId)) return refuse("round_open_on_seed");
    await rotateSeedPairs(tx, keyring, { memberId, clientSeed, now });
    return undefined;
  });
}
