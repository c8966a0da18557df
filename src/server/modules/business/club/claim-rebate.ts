import { sql } from "kysely";
import type { Reward } from "#contract/promotions";
import { memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import { addRewards, type NewReward, payReward } from "#modules/betting/bonuses";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { claimableOf, PARTS_PER_UNIT, readClubMember } from "./store.ts";

const refuse = defineRefusals({
  rebate_too_small: { status: 409, message: "There is no rebate to claim yet." },
});

export function claimRebate(
  platform: Platform,
  memberId: bigint,
  retryKey: string,
): Promise<Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, "claim rebate", []);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const amount = claimableOf(await readClubMember(books.tx, memberId));
    if (amount <= 0n) return refuse("rebate_too_small");
    await books.tx
      .updateTable("clubMembers")
      .set({ rebateParts: sql`rebate_parts - ${amount * PARTS_PER_UNIT}` })
      .where("memberId", "=", memberId)
      .execute();
    const earned: NewReward = {
      memberId,
      source: "rebate",
      cause: `rebate:${retryKey}`,
      title: "",
      status: "issued",
      amount,
    };
    const [reward] = await addRewards(books.tx, [earned], books.now);
    return reward ? payReward(books, reward) : refuse("rebate_too_small");
  });
}
