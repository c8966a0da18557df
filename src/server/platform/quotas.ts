import { sql } from "kysely";
import { MINUTE, SECOND, shifted } from "./clock.ts";
import type { Platform } from "./platform.ts";
import { defineRefusals, type Refusal } from "./refusal.ts";

const refuse = defineRefusals({
  too_many_requests: {
    status: 429,
    message:
      "Too many requests: the limit is {limit} in {minutes} min. Try again in {retryAfter} s.",
  },
});

export function overQuota(limit: number, minutes: number, millisecondsLeft: number): Refusal {
  const retryAfter = Math.max(1, Math.ceil(millisecondsLeft / SECOND));
  return refuse("too_many_requests", { limit, minutes, retryAfter });
}

/** Counts one use against a limit that all processes share. Call it outside any transaction. */
export async function spendQuota(
  { db, clock, config }: Platform,
  key: string,
  { limit, minutes }: { limit: number; minutes: number },
): Promise<Refusal | undefined> {
  if (!config.rateLimits) return undefined;
  const now = clock.now();
  const { used, resetsAt } = await db
    .insertInto("quotas")
    .values({ key, used: 1, resetsAt: shifted(now, minutes * MINUTE) })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({
        used: sql`case when quotas.resets_at <= ${now} then 1 else quotas.used + 1 end`,
        resetsAt: sql`case when quotas.resets_at <= ${now} then excluded.resets_at else quotas.resets_at end`,
      }),
    )
    .returning(["used", "resetsAt"])
    .executeTakeFirstOrThrow();
  return used > limit ? overQuota(limit, minutes, resetsAt.getTime() - now.getTime()) : undefined;
}

export async function deleteLapsedQuotas({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("quotas").where("resetsAt", "<=", clock.now()).execute();
}
