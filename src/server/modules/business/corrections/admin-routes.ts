import * as players from "#contract/admin/players";
import * as rounds from "#contract/admin/rounds";
import { adjustmentSettings } from "#modules/base/approvals";
import { settingsOf, settingsVersion } from "#modules/base/settings";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { decideAdjustment, requestAdjustment } from "./adjust-balance.ts";
import { listAdjustments } from "./list-adjustments.ts";
import { listWaitingVoids } from "./read-voids.ts";
import { saveThreshold } from "./save-threshold.ts";
import { decideVoid, endRound } from "./void-round.ts";

export function mountCorrections(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(players.requestAdjustment, ({ caller, params, body, retryKey }) =>
    requestAdjustment(platform, caller, params.id, { ...body, retryKey }),
  );
  router.route(players.decideAdjustment, ({ caller, params, body, retryKey }) =>
    decideAdjustment(platform, caller, { id: BigInt(params.id), ...body, retryKey }),
  );
  router.route(players.listAdjustments, ({ query }) => listAdjustments(db, query));
  router.route(players.readAdjustmentThreshold, () => ({
    ...settingsOf(platform, adjustmentSettings),
    version: settingsVersion(platform, adjustmentSettings),
  }));
  router.route(players.saveAdjustmentThreshold, ({ caller, body }) =>
    saveThreshold(platform, caller, body),
  );

  router.route(rounds.voidRound, ({ caller, params, body }) =>
    endRound(platform, caller, { id: BigInt(params.id), action: "void", ...body }),
  );
  router.route(rounds.closeAsLost, ({ caller, params, body }) =>
    endRound(platform, caller, { id: BigInt(params.id), action: "lost", ...body }),
  );
  router.route(rounds.listWaitingVoids, ({ query }) => listWaitingVoids(db, query));
  router.route(rounds.decideVoid, ({ caller, params, body }) =>
    decideVoid(platform, caller, { id: BigInt(params.id), ...body }),
  );
}
