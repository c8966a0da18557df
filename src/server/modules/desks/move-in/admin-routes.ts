import * as contract from "#contract/admin/player-imports";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkFile } from "./check-file.ts";
import { moveImport } from "./move-import.ts";
import { exportProblems, listImports, readImport } from "./read-imports.ts";
import { samplePlayerFile } from "./sample-file.ts";

export function routeImports(router: Router, platform: Platform): void {
  const { db } = platform;

  router.raw(contract.samplePlayerFile, samplePlayerFile);
  router.route(contract.checkPlayerFile, ({ caller, body, query }) =>
    checkFile(platform, caller, new Blob([body as Uint8Array<ArrayBuffer>]), query),
  );
  router.route(contract.listImports, ({ query }) => listImports(db, query));
  router.route(contract.readImport, ({ params }) => readImport(platform, BigInt(params.id)));
  router.raw(contract.exportProblems, ({ params }) => exportProblems(db, BigInt(params.id)));
  router.route(contract.moveImport, ({ caller, params, body }) =>
    moveImport(platform, caller, BigInt(params.id), body),
  );
}
