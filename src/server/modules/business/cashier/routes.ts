import * as deposits from "#contract/deposits";
import * as withdrawals from "#contract/withdrawals";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import {
  cancelDeposit,
  readDepositOptions,
  readOwnDeposit,
  saveReceipt,
  submitTransfer,
} from "./deposits/own-deposits.ts";
import { startDeposit } from "./deposits/start-deposit.ts";
import { presentWithdrawal } from "./present-payments.ts";
import { refuse } from "./refusals.ts";
import { findDeposit, findWithdrawal } from "./store.ts";
import { redeemVoucher } from "./vouchers/redeem-voucher.ts";
import { removePayoutAccount, savePayoutAccount } from "./withdrawals/payout-accounts.ts";
import { readWithdrawalOverview } from "./withdrawals/read-withdrawal-overview.ts";
import { cancelWithdrawal, requestWithdrawal } from "./withdrawals/request-withdrawal.ts";

export function mountDeposits(router: Router, platform: Platform): void {
  const { db, config } = platform;

  router.route(deposits.listDepositMethods, ({ caller }) =>
    readDepositOptions(platform, caller.id),
  );
  router.route(deposits.startDeposit, ({ caller, body, retryKey, request }) =>
    startDeposit(platform, {
      memberId: caller.id,
      ...body,
      retryKey,
      siteUrl: siteUrlOf(config, request),
    }),
  );
  router.route(deposits.readDeposit, ({ caller, params }) =>
    readOwnDeposit(db, { memberId: caller.id, ...params }),
  );
  router.route(
    deposits.readDepositStatus,
    async ({ params }) => (await findDeposit(db, params.id)) ?? refuse("deposit_not_found"),
  );
  router.route(deposits.cancelDeposit, ({ caller, params }) =>
    cancelDeposit(platform, { memberId: caller.id, ...params }),
  );
  router.route(deposits.uploadReceipt, ({ caller, params, body }) =>
    saveReceipt(platform, { memberId: caller.id, ...params }, body),
  );
  router.route(deposits.submitTransfer, ({ caller, params, body }) =>
    submitTransfer(platform, { memberId: caller.id, ...params }, body.reference),
  );
  router.route(deposits.redeemVoucher, ({ caller, body, retryKey }) =>
    redeemVoucher(platform, { memberId: caller.id, ...body, retryKey }),
  );
}

export function mountWithdrawals(router: Router, platform: Platform): void {
  router.route(withdrawals.readWithdrawalOverview, ({ caller }) =>
    readWithdrawalOverview(platform, caller.id),
  );
  router.route(withdrawals.requestWithdrawal, ({ caller, body, retryKey }) =>
    requestWithdrawal(platform, { memberId: caller.id, ...body, retryKey }),
  );
  router.route(withdrawals.readWithdrawal, async ({ caller, params }) => {
    const row = await findWithdrawal(platform.db, params.id);
    return row?.memberId === caller.id
      ? presentWithdrawal(platform, row)
      : refuse("withdrawal_not_found");
  });
  router.route(withdrawals.cancelWithdrawal, ({ caller, params, retryKey }) =>
    cancelWithdrawal(platform, { memberId: caller.id, ...params, retryKey }),
  );
  router.route(withdrawals.savePayoutAccount, ({ caller, body }) =>
    savePayoutAccount(platform, caller.id, body),
  );
  router.route(withdrawals.removePayoutAccount, ({ caller, params }) =>
    removePayoutAccount(platform, caller.id, BigInt(params.id)),
  );
}
