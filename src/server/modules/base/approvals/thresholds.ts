import { sql } from "kysely";
import { z } from "zod";
import { type Money, money, pesos, ZERO } from "#maths/money";
import type { Author } from "#modules/base/audit";
import { defineSection, settingsOf } from "#modules/base/settings";
import { DAY, shifted } from "#platform/clock";
import { type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Act, Threshold } from "./approval.ts";

export const adjustmentSettings = defineSection(
  "adjustments",
  z.object({ threshold: z.string() }),
  () => ({ threshold: "5000.00" }),
);

/** For every way in which staff give a player the house's money, or take the player's. */
export const givingOrTaking: Threshold = {
  name: "giving_or_taking",
  amount: (platform) => pesos(settingsOf(platform, adjustmentSettings).threshold),
  sums: "each person",
};

export function sizeOf({ amount = ZERO }: Act<unknown>): Money {
  return money(amount < 0n ? -amount : amount);
}

export async function isAbove(
  platform: Platform,
  tx: Tx,
  author: Author,
  threshold: Threshold,
  act: Act<unknown>,
): Promise<boolean> {
  const size = sizeOf(act);
  if (size === 0n) return false;
  const earlier = act.countsWith ?? (await sumDoneAlone(platform, tx, author, threshold, act));
  return earlier + size > threshold.amount(platform);
}

/** The last 24 hours count together, or a large act could be cut into small ones. */
async function sumDoneAlone(
  { clock }: Platform,
  tx: Tx,
  { username }: Author,
  { name, sums }: Threshold,
  { memberId }: Act<unknown>,
): Promise<Money> {
  await takeTurns(tx, `approvals ${name} ${memberId ?? username}`);
  const { total } = await tx
    .selectFrom("approvals")
    .select(sql<Money>`coalesce(sum(amount), 0)::bigint`.as("total"))
    .where("status", "=", sql.lit("alone"))
    .where("threshold", "=", name)
    .where("memberId", memberId === undefined ? "is" : "=", memberId ?? null)
    .where("proposedAt", ">", shifted(clock.now(), -DAY))
    .$if(sums === "each person", (acts) => acts.where("proposedBy", "=", username))
    .executeTakeFirstOrThrow();
  return total;
}
