import type { Money } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { levelOf, vipSettings } from "./settings.ts";

/** Imported players keep their progress. The levels that they had reached are not rewarded again. */
export async function bringProgress(
  platform: Platform,
  tx: Tx,
  newcomers: { memberId: bigint; validBets: Money }[],
): Promise<void> {
  const { levels } = settingsOf(platform, vipSettings);
  const rows = newcomers
    .filter(({ validBets }) => validBets > 0n)
    .map(({ memberId, validBets }) => {
      const reached = levels.slice(0, levelOf(levels, validBets) + 1);
      return { memberId, validBets, rewardedLevels: column(reached, "id") };
    });
  if (rows.length > 0) await tx.insertInto("clubMembers").values(rows).execute();
}
