import { openBooks } from "#modules/base/ledger";
import { column } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountQueues } from "./admin-routes.ts";
import { cancelUnpaidDeposits } from "./deposits/stop-deposits.ts";
import { scheduleJobs } from "./jobs.ts";
import { addDeclaredMethods } from "./methods.ts";
import { type PaymentProvider, providersOf } from "./providers.ts";
import { mountDeposits, mountWithdrawals } from "./routes.ts";
import { mountSetup } from "./setup-routes.ts";
import { mountStatements } from "./statements/routes.ts";
import { forgetReversedStakes } from "./withdrawals/turnover.ts";
import { tellOfPauses } from "./withdrawals/withdrawal-pause.ts";

export async function mountCashier(
  router: Router,
  platform: Platform,
  providers: PaymentProvider[],
): Promise<void> {
  for (const provider of providers) {
    providersOf(platform).set(provider.name, provider);
    await addDeclaredMethods(platform.db, provider);
  }
  scheduleJobs(platform);
  tellOfPauses(platform);
  platform.outbox.consume("play.counted", forgetReversedStakes);
  platform.outbox.consume("member.restricted", async (tx, events) => {
    const memberIds = column(events, "memberId").map(BigInt);
    const books = await openBooks(tx, memberIds, platform.clock);
    for (const memberId of memberIds) await cancelUnpaidDeposits(platform, books, memberId);
  });

  mountDeposits(router, platform);
  mountWithdrawals(router, platform);
  mountQueues(router, platform);
  mountSetup(router, platform);
  mountStatements(router, platform);
}
