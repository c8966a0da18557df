import type { Failure, ReplyOf } from "#contract/endpoint";
import type { readVendorRefusal } from "#contract/vendors";
import { SECOND, shifted } from "#platform/clock";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    vendorRefusals: { memberId: bigint; failure: Failure; refusedAt: Date };
  }
}

const SHOWN_FOR = 20 * SECOND;

/** Keeps the reason for the page around the game, since the game itself is told only a code. */
export async function noteRefusal(
  { db, clock, config }: Platform,
  memberId: bigint,
  refusal: Refusal,
): Promise<void> {
  const latest = { failure: toFailure(refusal, config.currency), refusedAt: clock.now() };
  await db
    .insertInto("vendorRefusals")
    .values({ memberId, ...latest })
    .onConflict((conflict) => conflict.column("memberId").doUpdateSet(latest))
    .execute();
}

export async function readLastRefusal(
  { db, clock }: Platform,
  memberId: bigint,
): Promise<ReplyOf<typeof readVendorRefusal>> {
  const row = await db
    .selectFrom("vendorRefusals")
    .select("failure")
    .where("memberId", "=", memberId)
    .where("refusedAt", ">", shifted(clock.now(), -SHOWN_FOR))
    .executeTakeFirst();
  return { refusal: row?.failure ?? null };
}
