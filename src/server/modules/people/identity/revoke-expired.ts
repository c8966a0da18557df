import { phrase } from "#maths/phrases";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { decideCheck } from "./review-identity.ts";

const MOST_A_RUN = 2_000;
const EXPIRY = {
  action: "revoke",
  reason: phrase("Your ID has expired. Please send a current one."),
} as const;

/** A closed account is left in peace. If it is reopened, the next run finds it. */
export async function revokeExpiredIds(platform: Platform): Promise<void> {
  const { db, clock, config } = platform;
  const author = { username: "ID expiry", address: "local", now: clock.now() };
  const expired = await db
    .selectFrom("identityChecks")
    .innerJoin("members", "members.id", "memberId")
    .select("identityChecks.id")
    .where("identityChecks.status", "=", "verified")
    .where("idExpiresOn", "<", dayOf(author.now, config.timeZone))
    .where("members.status", "<>", "closed")
    .limit(MOST_A_RUN)
    .execute();
  for (const { id } of expired) await decideCheck(platform, author, id, EXPIRY);
}
