import { sql } from "kysely";
import { DAY, MINUTE, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkPayment } from "./deposits/apply-payment-report.ts";
import { providersOf } from "./providers.ts";
import { reconcileMissedDays, retryFailedReconciliations } from "./reconcile.ts";
import { depositMoves } from "./rules.ts";
import { refreshBanksInUse } from "./withdrawals/banks.ts";
import { checkPayout } from "./withdrawals/send-payout.ts";

const MOST_POLLED = 100;
const MOST_FAILURES = 3;
const EVERY_MINUTE = "* * * * *";

export function scheduleJobs(platform: Platform): void {
  const { jobs } = platform;
  jobs.schedule("expire-deposits", EVERY_MINUTE, () => expireDeposits(platform));
  jobs.schedule("poll-payments", EVERY_MINUTE, async () => {
    for (const provider of providersOf(platform).keys()) {
      await pollDeposits(platform, provider);
      await pollPayouts(platform, provider);
    }
  });
  jobs.schedule("refresh-banks", "40 * * * *", () => refreshBanksInUse(platform));
  jobs.schedule("reconcile-payments", "30 3 * * *", () => reconcileMissedDays(platform));
  jobs.schedule("retry-reconciliation", "50 * * * *", () => retryFailedReconciliations(platform));
}

async function expireDeposits({ db, clock }: Platform): Promise<void> {
  await db
    .updateTable("deposits")
    .set({ status: depositMoves.pending.expire })
    .where("status", "=", "pending")
    .where("expiresAt", "<=", clock.now())
    .execute();
}

/** One that we gave up on may still be paid, so it is asked about half-hourly for a day. */
async function pollDeposits(platform: Platform, provider: string): Promise<void> {
  const now = platform.clock.now();
  const due = await platform.db
    .selectFrom("deposits")
    .select(["id", "providerRequestId"])
    .where("provider", "=", provider)
    .where("providerRequestId", "is not", null)
    .where("createdAt", ">", shifted(now, -DAY))
    .where("receivedAt", "is", null)
    .where(
      sql<boolean>`(status = 'pending' or coalesce(checked_at, created_at) <= ${shifted(now, -30 * MINUTE)})`,
    )
    .orderBy(sql`checked_at nulls first`)
    .limit(MOST_POLLED)
    .execute();
  await poll(platform, "deposits", due, (row) =>
    checkPayment(platform, provider, row.providerRequestId ?? ""),
  );
}

/** A paid one can come back days later, so it is asked about daily for a week. */
async function pollPayouts(platform: Platform, provider: string): Promise<void> {
  const now = platform.clock.now();
  const due = await platform.db
    .selectFrom("withdrawals")
    .select(["id", "publicId"])
    .where("provider", "=", provider)
    .where(
      sql<boolean>`(status = 'approved'
        or (status = 'sending' and checked_at <= ${shifted(now, -MINUTE / 2)})
        or (status = 'paid' and paid_at > ${shifted(now, -7 * DAY)} and checked_at <= ${shifted(now, -DAY)}))`,
    )
    .orderBy(sql`status = 'paid', checked_at nulls first`)
    .limit(MOST_POLLED)
    .execute();
  await poll(platform, "withdrawals", due, (row) => checkPayout(platform, row.publicId));
}

/** Each is stamped first, so one that always fails goes to the back of the line. */
async function poll<Row extends { id: bigint }>(
  { db, clock, background }: Platform,
  table: "deposits" | "withdrawals",
  rows: Row[],
  check: (row: Row) => Promise<Refusal | undefined>,
): Promise<void> {
  let failures = 0;
  for (const row of rows) {
    if (failures >= MOST_FAILURES || background.stopping.aborted) return;
    await db.updateTable(table).set({ checkedAt: clock.now() }).where("id", "=", row.id).execute();
    if ((await check(row))?.code === "payment_provider_unavailable") failures += 1;
  }
}
