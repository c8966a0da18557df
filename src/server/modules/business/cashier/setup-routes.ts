import * as contract from "#contract/admin/payment-setup";
import { storeStaffPicture } from "#modules/base/uploads";
import { csvReply } from "#platform/http/csv-reply";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { listDifferences, resolveDifference } from "./differences.ts";
import { listMethods, saveMethod } from "./methods.ts";
import { listFailures, listRuns, reconcileDay } from "./reconcile.ts";
import {
  createVoucherBatch,
  decideVoucherBatch,
  listVoucherBatches,
  readVoucherCodes,
} from "./vouchers/voucher-batches.ts";

const QR_SIZE = { width: 720, height: 720, fit: "inside" } as const;

export function mountSetup(router: Router, platform: Platform): void {
  router.route(contract.listMethods, async () => ({ list: await listMethods(platform) }));
  router.route(contract.saveMethod, ({ caller, body }) => saveMethod(platform, caller, body));
  router.route(contract.uploadQr, ({ caller, body }) =>
    storeStaffPicture(platform, caller, body, QR_SIZE),
  );
  mountVouchers(router, platform);
  mountReconciliation(router, platform);
}

function mountVouchers(router: Router, platform: Platform): void {
  router.route(contract.listVoucherBatches, ({ query }) => listVoucherBatches(platform.db, query));
  router.route(contract.createVoucherBatch, ({ caller, body, retryKey }) =>
    createVoucherBatch(platform, caller, { ...body, retryKey }),
  );
  router.route(contract.decideVoucherBatch, ({ caller, params, body }) =>
    decideVoucherBatch(platform, caller, { id: BigInt(params.id), ...body }),
  );
  router.raw(contract.exportVoucherCodes, async ({ caller, params }) => {
    const rows = await readVoucherCodes(platform, caller, BigInt(params.id));
    return isRefusal(rows)
      ? rows
      : csvReply(`vouchers-${params.id}.csv`, ["Code", "Amount", "Expires", "Status"], rows);
  });
}

function mountReconciliation(router: Router, platform: Platform): void {
  const { db } = platform;
  router.route(contract.reconcile, ({ body }) => reconcileDay(platform, body.day));
  router.route(contract.listDifferences, ({ query }) => listDifferences(db, query));
  router.route(contract.resolveDifference, ({ caller, params, body }) =>
    resolveDifference(db, caller, BigInt(params.id), body.reason),
  );
  router.route(contract.listReconciliations, async () => ({
    list: await listRuns(db),
    failures: await listFailures(db),
  }));
}
