import type { WithdrawalOverview } from "#contract/withdrawals";
import { toDecimal } from "#maths/money";
import { underWalletLock } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { readIdentity } from "#modules/people/identity";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { offeredMethods, presentTerms } from "../methods.ts";
import { presentWithdrawal } from "../present-payments.ts";
import { links } from "../refusals.ts";
import { OPEN_WITHDRAWALS } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { banksOf } from "./banks.ts";
import { findObstacles, turnoverAskedOf, withdrawableOf } from "./may-leave.ts";
import {
  accountsOf,
  bestOf,
  isKept,
  isUsable,
  MOST_ACCOUNTS,
  presentAccount,
} from "./payout-accounts.ts";
import { readStanding } from "./read-standing.ts";
import { toWithdrawer } from "./tell-obstacles.ts";

export async function readWithdrawalOverview(
  platform: Platform,
  memberId: bigint,
): Promise<WithdrawalOverview> {
  const { db, config } = platform;
  const standing = await underWalletLock(platform, memberId, (books) =>
    readStanding(platform, books, memberId),
  );
  const accounts = await accountsOf(platform, db, memberId);
  const usable = accounts.filter(isUsable);
  const obstacles = findObstacles("asking", standing, { account: bestOf(accounts.filter(isKept)) });
  if (turnoverAskedOf(standing) > 0n) obstacles.push("turnover");
  const words = toWithdrawer(platform, standing);
  const methods = await offeredMethods(platform, db, "withdrawal");
  const open = await db
    .selectFrom("withdrawals")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "in", OPEN_WITHDRAWALS)
    .orderBy("id", "desc")
    .execute();
  return {
    cash: toDecimal(standing.cash),
    withdrawable: toDecimal(withdrawableOf(standing)),
    mayTakeAll: !standing.mayPlay,
    leftToday: toDecimal(standing.leftToday),
    requestsLeftToday: standing.requestsLeftToday,
    conditions: obstacles.map((obstacle) => ({
      ...toFailure(words[obstacle], config.currency),
      link: String(words[obstacle].data.link ?? links.support.link),
      blocks: obstacle !== "turnover",
    })),
    methods: methods.map(presentTerms),
    banks: await banksOf(db, methods),
    accounts: usable.map(presentAccount),
    canAddAccount: usable.length < MOST_ACCOUNTS,
    newAccountPauseHours:
      accounts.length > 0 ? settingsOf(platform, cashierSettings).pauseHours : 0,
    holderName: (await readIdentity(db, memberId)).verifiedName,
    open: open.map((row) => presentWithdrawal(platform, row)),
  };
}
