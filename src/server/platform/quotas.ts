import { sql } from "kysely";
import type { AddressQuota } from "#contract/endpoint";
import { MINUTE, SECOND, shifted } from "./clock.ts";
import { type Platform, perProcess } from "./platform.ts";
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
  platform: Platform,
  key: string,
  { limit, minutes }: { limit: number; minutes: number },
): Promise<Refusal | undefined> {
  if (!platform.config.rateLimits) return undefined;
  const { used, resetsAt } = await countUses(platform, key, minutes, 1);
  if (used <= limit) return undefined;
  return overQuota(limit, minutes, resetsAt.getTime() - platform.clock.now().getTime());
}

export function countUses(
  { db, clock }: Platform,
  key: string,
  minutes: number,
  uses: number,
): Promise<{ used: number; resetsAt: Date }> {
  const now = clock.now();
  return db
    .insertInto("quotas")
    .values({ key, used: uses, resetsAt: shifted(now, minutes * MINUTE) })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({
        used: sql`excluded.used + case when quotas.resets_at <= ${now} then 0 else quotas.used end`,
        resetsAt: sql`case when quotas.resets_at <= ${now} then excluded.resets_at else quotas.resets_at end`,
      }),
    )
    .returning(["used", "resetsAt"])
    .executeTakeFirstOrThrow();
}

export async function deleteLapsedQuotas({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("quotas").where("resetsAt", "<=", clock.now()).execute();
}

/** Sized for a mobile carrier, which puts thousands of players behind one address. */
export const USUAL_ADDRESS_LIMITS: Record<AddressQuota, number> = {
  requests: 60_000,
  failedLogins: 500,
  signUps: 1_000,
  codes: 1_000,
  recoveries: 30,
  checks: 10_000,
};

const ADDRESS_MINUTES: Record<AddressQuota, number> = {
  requests: 1,
  failedLogins: 10,
  signUps: 10,
  codes: 60,
  recoveries: 60,
  checks: 10,
};

/** Whoever keeps the settings says how to read them. */
export const addressLimitsOf = perProcess(() => ({ read: () => USUAL_ADDRESS_LIMITS }));

export function spendAddressQuota(
  platform: Platform,
  name: AddressQuota,
  address: string,
): Promise<Refusal | undefined> {
  const limit = addressLimitsOf(platform).read()[name];
  return spendQuota(platform, `${name} ${address}`, { limit, minutes: ADDRESS_MINUTES[name] });
}

export async function isAddressQuotaSpent(
  platform: Platform,
  name: AddressQuota,
  address: string,
): Promise<boolean> {
  const spent = await platform.db
    .selectFrom("quotas")
    .select("key")
    .where("key", "=", `${name} ${address}`)
    .where("used", ">=", addressLimitsOf(platform).read()[name])
    .where("resetsAt", ">", platform.clock.now())
    .executeTakeFirst();
  return spent !== undefined;
}
