import * as desk from "#contract/admin/support";
import * as contract from "#contract/cases";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { checkClaimant } from "./check-claimant.ts";
import { askForRecovery, openMemberCase } from "./open-case.ts";
import { addToOwnCase, listCasesOf } from "./own-cases.ts";
import { listCases, readCase } from "./read-cases.ts";
import { replacePhone, resetPassword, revealRequest } from "./recover-account.ts";
import { changeCase, writeOnCase } from "./work-on-case.ts";

export function routeSupport(router: Router, platform: Platform): void {
  router.route(contract.openCase, ({ caller, body }) =>
    openMemberCase(platform, { ...body, memberId: caller.id }),
  );
  router.route(contract.listOwnCases, ({ caller, query }) =>
    listCasesOf(platform.db, caller.id, query),
  );
  router.route(contract.addToOwnCase, ({ caller, params, body }) =>
    addToOwnCase(platform, caller.id, params.caseNumber, body.text),
  );
  router.route(contract.askForRecovery, ({ body }) => askForRecovery(platform, body));
  mountDesk(router, platform);
}

function mountDesk(router: Router, platform: Platform): void {
  router.route(desk.listCases, ({ query }) => listCases(platform.db, query));
  router.route(desk.readCase, ({ params }) => readCase(platform, params.caseNumber));
  router.route(desk.changeCase, ({ caller, params, body }) =>
    changeCase(platform, caller, params.caseNumber, body),
  );
  router.route(desk.writeOnCase, ({ caller, params, body }) =>
    writeOnCase(platform, caller, params.caseNumber, body),
  );
  router.route(desk.revealRecoveryRequest, ({ caller, params }) =>
    revealRequest(platform, caller, params.caseNumber),
  );
  router.route(desk.checkIdentity, ({ caller, params, body }) =>
    checkClaimant(platform, caller, params.caseNumber, body),
  );
  router.route(desk.replacePhone, ({ caller, params, body }) =>
    replacePhone(platform, caller, { ...params, ...body }),
  );
  router.route(desk.resetPassword, ({ caller, params, body }) =>
    resetPassword(platform, caller, { ...params, ...body }),
  );
}
