import * as contract from "#contract/admin/bank-statements";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkStatement, importStatement } from "./import-statement.ts";
import { listLines, resolveLine } from "./lines.ts";
import { creditMatches, listMatches } from "./match-transfers.ts";
import { sampleStatement } from "./sample-statement.ts";

export function mountStatements(router: Router, platform: Platform): void {
  router.raw(contract.sampleStatement, () => sampleStatement(platform));
  router.route(contract.checkStatement, ({ body, query }) => checkStatement(platform, body, query));
  router.route(contract.importStatement, ({ caller, body, query }) =>
    importStatement(platform, caller, body, query),
  );
  router.route(contract.listMatches, async ({ caller, query }) => ({
    list: await listMatches(platform, caller, query.method),
  }));
  router.route(contract.creditMatches, ({ caller, body, retryKey }) =>
    creditMatches(platform, caller, { ...body, retryKey }),
  );
  router.route(contract.listLines, ({ query }) => listLines(platform.db, query));
  router.route(contract.resolveLine, ({ caller, params, body }) =>
    resolveLine(platform, caller, BigInt(params.id), body.reason),
  );
}
