import * as contract from "#contract/admin/players";
import { toDecimal } from "#maths/money";
import { adjustmentSettings } from "#modules/base/approvals";
import { recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { saveSettings, settingsOf, settingsVersion } from "#modules/base/settings";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql, Tx } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { decideAdjustment, requestAdjustment } from "./adjust-balance.ts";
import { findPlayer } from "./store.ts";

export function mountAdjustments(router: Router, platform: Platform): void {
  const { db } = platform;
  mountThreshold(router, platform);

  router.route(contract.requestAdjustment, async ({ caller, params, body, retryKey }) => {
    const member = await findPlayer(db, params.id);
    return isRefusal(member)
      ? member
      : requestAdjustment(platform, caller, member, { ...body, retryKey });
  });

  router.route(contract.decideAdjustment, ({ caller, params, body, retryKey }) =>
    decideAdjustment(platform, caller, { id: BigInt(params.id), ...body, retryKey }),
  );

  router.route(contract.listAdjustments, ({ query }) => listAdjustments(db, query));
}

async function listAdjustments(
  db: Sql,
  { status, ...paging }: Paging & { status?: contract.Adjustment["status"] },
): Promise<Page<contract.Adjustment>> {
  let query = db
    .selectFrom("adjustments")
    .innerJoin("members", "members.id", "adjustments.memberId")
    .selectAll("adjustments")
    .select(["publicId", "username"]);
  if (status) query = query.where("adjustments.status", "=", status);
  const rows = await query.$call(newestFirst(paging, "adjustments.id")).execute();
  return toPage(rows, paging.limit, (row) => ({
    ...row,
    id: String(row.id),
    player: { id: row.publicId, username: row.username },
    amount: toDecimal(row.amount),
    requestedAt: row.requestedAt.toISOString(),
  }));
}

function mountThreshold(router: Router, platform: Platform): void {
  router.route(contract.readAdjustmentThreshold, () => ({
    ...settingsOf(platform, adjustmentSettings),
    version: settingsVersion(platform, adjustmentSettings),
  }));

  router.route(
    contract.saveAdjustmentThreshold,
    async ({ caller, body: { version, reason, ...typed } }) => {
      const threshold = readAmount(platform, typed.threshold, "threshold");
      if (isRefusal(threshold)) return threshold;
      const before = settingsOf(platform, adjustmentSettings);
      const after = { threshold: toDecimal(threshold) };
      const alongside = (tx: Tx): Promise<void> =>
        recordChange(tx, caller, {
          action: "settings.save",
          subject: "settings:adjustments",
          before,
          after,
          reason,
        });
      return (
        (await saveSettings(platform, adjustmentSettings, after, { version, alongside })) ?? null
      );
    },
  );
}
