import * as contract from "#contract/deposits";
import { toDecimal } from "#maths/money";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { expireDeposits } from "./expire-deposits.ts";
import type { PaymentGateway } from "./gateway.ts";
import { refuse } from "./refusals.ts";
import { startDeposit } from "./start-deposit.ts";
import { findDeposit, presentDeposit } from "./store.ts";

export function mountCashier(router: Router, platform: Platform, gateways: PaymentGateway[]): void {
  platform.jobs.schedule("expire-deposits", "* * * * *", () => expireDeposits(platform));

  router.route(contract.listDepositMethods, () => ({
    list: gateways.map(({ method, minimum, maximum }) => ({
      method,
      minimum: toDecimal(minimum),
      maximum: toDecimal(maximum),
    })),
  }));

  router.route(contract.startDeposit, ({ caller, body, retryKey, request }) => {
    const siteUrl = siteUrlOf(platform.config, request);
    return startDeposit(platform, gateways, { memberId: caller.id, ...body, retryKey, siteUrl });
  });

  router.route(contract.readDeposit, async ({ caller, params }) => {
    const deposit = await findDeposit(platform.db, params.id);
    return deposit?.memberId === caller.id ? presentDeposit(deposit) : refuse("deposit_not_found");
  });
}
