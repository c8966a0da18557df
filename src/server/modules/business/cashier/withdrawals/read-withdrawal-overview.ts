import type { WithdrawalOverview } from "#contract/withdrawals";
import { toDecimal } from "#maths/money";
import { underWalletLock } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { readIdentity } from "#modules/people/identity";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { offeredMethods, presentTerms } from "../methods.ts";
import { presentWithdrawal } from "../present-payments.ts";
import { links } from "../refusals.ts";
import { OPEN_WITHDRAWALS } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { isKept, MOST_ACCOUNTS, presentAccount } from "./payout-accounts.ts";
import { readStanding } from "./withdrawal-conditions.ts";

export async function readWithdrawalOverview(
  platform: Platform,
  memberId: bigint,
): Promise<WithdrawalOverview> {
  const { db, config } = platform;
  const standing = await underWalletLock(platform, memberId, (books) =>
    readStanding(platform, books, memberId),
  );
  const { accounts, blockers, turnover } = standing;
  const kept = accounts.filter(isKept);
  const open = await db
    .selectFrom("withdrawals")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "in", OPEN_WITHDRAWALS)
    .orderBy("id", "desc")
    .execute();
  return {
    cash: toDecimal(standing.cash),
    withdrawable: toDecimal(standing.withdrawable),
    leftToday: toDecimal(standing.leftToday),
    requestsLeftToday: standing.requestsLeftToday,
    conditions: [...blockers, turnover].filter(isRefusal).map((refusal) => ({
      ...toFailure(refusal, config.currency),
      link: String(refusal.data.link ?? links.support.link),
      blocks: refusal !== turnover,
    })),
    methods: (await offeredMethods(platform, db, "withdrawal")).map(presentTerms),
    accounts: kept.map(presentAccount),
    canAddAccount: kept.length < MOST_ACCOUNTS,
    newAccountPauseHours:
      accounts.length > 0 ? settingsOf(platform, cashierSettings).pauseHours : 0,
    holderName: (await readIdentity(db, memberId)).verifiedName,
    open: open.map((row) => presentWithdrawal(platform, row)),
  };
}
