import * as contract from "#contract/admin/payments";
import { listRestrictedWithdrawals, releaseRestrictedWithdrawal } from "#contract/admin/protection";
import { readIdentity } from "#modules/people/identity";
import { findMemberByPublicId } from "#modules/people/members";
import { refuse as refuseRequest } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkPayment } from "./deposits/apply-payment-report.ts";
import { findReceipt } from "./deposits/own-deposits.ts";
import { workOnDeposit } from "./deposits/work-on-deposit.ts";
import { readPlayerFacts } from "./player-facts.ts";
import {
  findDepositItem,
  findWithdrawalItem,
  listApprovable,
  searchDeposits,
  searchWithdrawals,
} from "./queues.ts";
import { refuse } from "./refusals.ts";
import { findDeposit } from "./store.ts";
import { approveWithdrawals } from "./withdrawals/approve-withdrawals.ts";
import { readClosing } from "./withdrawals/close-payout.ts";
import { accountsOf, isUsable, labelOf, readPayoutDetails } from "./withdrawals/payout-accounts.ts";
import { listWithCompliance, releaseWithdrawal } from "./withdrawals/release-withdrawal.ts";
import { checkPayout } from "./withdrawals/send-payout.ts";
import { waiveTurnover } from "./withdrawals/turnover.ts";
import { workOnWithdrawal } from "./withdrawals/work-on-withdrawal.ts";

export function mountQueues(router: Router, platform: Platform): void {
  mountDepositQueue(router, platform);
  mountWithdrawalQueue(router, platform);
  mountPlayerPayments(router, platform);
}

function mountDepositQueue(router: Router, platform: Platform): void {
  const { db, keyring } = platform;

  router.route(contract.listDeposits, ({ query }) => searchDeposits(platform, query));
  router.route(contract.workOnDeposit, ({ caller, params, body, retryKey }) =>
    workOnDeposit(platform, caller, { ...params, retryKey }, body),
  );

  router.route(contract.readDeposit, async ({ params }) => {
    const found = await findDepositItem(db, params.id);
    if (!found) return refuse("deposit_not_found");
    const { row, item } = found;
    return { ...item, facts: await readPlayerFacts(platform, row.memberId) };
  });

  router.raw(contract.readReceipt, async ({ params }) => {
    const row = await findDeposit(db, params.id);
    const sealed = row && (await findReceipt(db, row));
    return sealed ? { body: keyring.open(sealed) } : refuseRequest("not_found");
  });

  router.route(contract.checkDeposit, async ({ params }) => {
    const row = await findDeposit(db, params.id);
    if (!row) return refuse("deposit_not_found");
    if (!row.providerRequestId) return refuse("payment_has_no_provider");
    return (await checkPayment(platform, row.provider, row.providerRequestId)) ?? null;
  });
}

function mountWithdrawalQueue(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.listWithdrawals, ({ query }) => searchWithdrawals(platform, query));
  router.route(listRestrictedWithdrawals, ({ query }) => listWithCompliance(platform, query));
  router.route(releaseRestrictedWithdrawal, ({ caller, params, body }) =>
    releaseWithdrawal(platform, caller, params.id, body.reason),
  );
  router.route(contract.workOnWithdrawal, ({ caller, params, body, retryKey }) =>
    workOnWithdrawal(platform, caller, { ...params, retryKey }, body),
  );
  router.route(contract.listApprovable, async ({ caller }) => ({
    list: await listApprovable(platform, caller.username),
  }));
  router.route(contract.approveWithdrawals, ({ caller, body, retryKey }) =>
    approveWithdrawals(platform, caller, { ...body, retryKey }),
  );
  router.route(
    contract.checkWithdrawal,
    async ({ params }) => (await checkPayout(platform, params.id)) ?? null,
  );

  router.route(contract.readWithdrawal, async ({ caller, params }) => {
    const found = await findWithdrawalItem(platform, params.id);
    if (!found) return refuse("withdrawal_not_found");
    const { row, item } = found;
    const details = await readPayoutDetails(platform, row.accountId);
    const names = {
      holder: details.holderName,
      verified: (await readIdentity(db, row.memberId)).verifiedName,
    };
    return {
      ...item,
      facts: await readPlayerFacts(platform, row.memberId, row),
      names: caller.may("payments.work") ? names : null,
      closing: await readClosing(db, row),
      payTo: item.claimedBy === caller.username ? details : null,
    };
  });
}

function mountPlayerPayments(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(contract.readPlayerPayments, async ({ params }) => {
    const member = await findMemberByPublicId(db, params.id);
    if (!member) return refuseRequest("not_found");
    const accounts = (await accountsOf(platform, db, member.id)).filter(isUsable).map(labelOf);
    return { ...(await readPlayerFacts(platform, member.id)), accounts };
  });

  router.route(contract.waiveTurnover, async ({ caller, params, body }) => {
    const member = await findMemberByPublicId(db, params.id);
    return member
      ? waiveTurnover(platform, caller, member, body.reason)
      : refuseRequest("not_found");
  });
}
