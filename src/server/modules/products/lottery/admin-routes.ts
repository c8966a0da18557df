import * as contract from "#contract/admin/lottery";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { cancelDraw, confirmResult, discardProposal, proposeResult } from "./decide-draw.ts";
import { drawsCsv, listDrawRows, readExposure } from "./draw-report.ts";
import { listGameRules, saveGameRules } from "./game-rules.ts";
import { listPriceTables, savePriceTable } from "./price-tables.ts";

export function routeLotteryDesk(router: Router, platform: Platform): void {
  router.route(contract.listGameRules, () => listGameRules(platform));
  router.route(contract.saveGameRules, ({ caller, body }) => saveGameRules(platform, caller, body));
  router.route(contract.listPriceTables, () => listPriceTables(platform));
  router.route(contract.savePriceTable, ({ caller, body }) =>
    savePriceTable(platform, caller, body),
  );

  router.route(contract.listDrawRows, ({ query }) => listDrawRows(platform, query));
  router.raw(contract.exportDraws, ({ query }) => drawsCsv(platform, query));
  router.route(contract.readExposure, ({ params }) => readExposure(platform, BigInt(params.id)));

  router.route(contract.proposeResult, ({ caller, params, body }) =>
    proposeResult(platform, caller, { ...params, ...body }),
  );
  router.route(contract.confirmResult, ({ caller, params, body }) =>
    confirmResult(platform, caller, { ...params, ...body }),
  );
  router.route(contract.discardResult, ({ caller, params, body }) =>
    discardProposal(platform, caller, { ...params, ...body }),
  );
  router.route(contract.cancelDraw, ({ caller, params, body }) =>
    cancelDraw(platform, caller, { ...params, ...body }),
  );
}
