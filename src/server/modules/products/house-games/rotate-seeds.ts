import { rotateSeedPairs } from "#modules/base/fairness";
import { underWalletLock } from "#modules/base/ledger";
import { findOpenSeededRound } from "#modules/betting/wagers";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { endWithdrawnRounds } from "./steps/end-left-rounds.ts";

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

/** Retires each member's active and next seeds, for when either may have become known. */
export async function renewAllSeeds(
  platform: Platform,
): Promise<{ renewed: number; inRound: string[] }> {
  const members = await platform.db
    .selectFrom("seedPairs")
    .innerJoin("members", "members.id", "seedPairs.memberId")
    .select(["members.id", "username"])
    .where("state", "=", "active")
    .execute();
  const inRound: string[] = [];
  for (const { id, username } of members) {
    const rotate = (): Promise<Refusal | undefined> => rotateSeeds(platform, id, undefined);
    if ((await rotate()) ?? (await rotate())) inRound.push(username);
  }
  return { renewed: members.length - inRound.length, inRound };
}
