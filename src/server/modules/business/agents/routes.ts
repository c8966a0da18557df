import * as desk from "#contract/admin/agents";
import * as team from "#contract/agents";
import * as commissions from "#contract/commissions";
import { invitationOf } from "#modules/business/referrals";
import { readMember } from "#modules/people/members";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { answerOffer, endContract, offerContract } from "./contracts.ts";
import { listOwnDownlines, listTree } from "./downlines.ts";
import { moveMember, promoteDownline } from "./move-member.ts";
import { readOverview } from "./overview.ts";
import { decideStatement } from "./pay-statement.ts";
import { setRatesByStaff, setSubAgentRates } from "./rates.ts";
import { checkContracts, listContracts, listStatements, sideOf } from "./records.ts";
import { transferToDownline } from "./transfer-to-downline.ts";
import { requireAgent } from "./tree.ts";

export function mountAgentRoutes(router: Router, platform: Platform): void {
  mountTeamRoutes(router, platform);
  mountCommissionRoutes(router, platform);
  mountStaffRoutes(router, platform);
}

function mountTeamRoutes(router: Router, platform: Platform): void {
  router.route(team.readAffiliate, async ({ caller, request }) => {
    const { affiliateCode } = await readMember(platform.db, caller.id);
    return requireAgent(caller) ?? invitationOf(siteUrlOf(platform.config, request), affiliateCode);
  });
  router.route(
    team.readOverview,
    ({ caller, query }) => requireAgent(caller) ?? readOverview(platform, caller.id, query),
  );
  router.route(
    team.listDownlines,
    ({ caller, query }) => requireAgent(caller) ?? listOwnDownlines(platform, caller.id, query),
  );
  router.route(
    team.promoteDownline,
    ({ caller, body }) =>
      requireAgent(caller) ?? promoteDownline(platform, caller.id, body.username),
  );
  router.route(
    team.transferDownline,
    ({ caller, body, retryKey }) =>
      requireAgent(caller) ?? transferToDownline(platform, caller.id, { ...body, retryKey }),
  );
  router.route(
    team.updateDownlineRebates,
    ({ caller, body }) => requireAgent(caller) ?? setSubAgentRates(platform, caller.id, body),
  );
}

function mountCommissionRoutes(router: Router, platform: Platform): void {
  router.route(commissions.checkContracts, ({ caller }) => checkContracts(platform.db, caller.id));
  router.route(
    commissions.listContracts,
    ({ caller, query }) =>
      requireAgent(caller) ??
      listContracts(platform, { ...query, ...sideOf(caller.id, query.side) }),
  );
  router.route(
    commissions.offerContract,
    ({ caller, body }) => requireAgent(caller) ?? offerContract(platform, caller.id, body),
  );
  router.route(
    commissions.answerOffer,
    ({ caller, body }) => requireAgent(caller) ?? answerOffer(platform, caller.id, body),
  );
  router.route(
    commissions.endContract,
    ({ caller, body }) => requireAgent(caller) ?? endContract(platform, caller.id, body),
  );
  router.route(
    commissions.listStatements,
    ({ caller, query }) =>
      requireAgent(caller) ??
      listStatements(platform, { ...query, ...sideOf(caller.id, query.side) }),
  );
}

function mountStaffRoutes(router: Router, platform: Platform): void {
  router.route(desk.listTree, ({ query }) => listTree(platform, query));
  router.route(desk.moveMember, ({ caller, body }) => moveMember(platform, caller, body));
  router.route(desk.setRates, ({ caller, body }) => setRatesByStaff(platform, caller, body));
  router.route(desk.listContracts, ({ query }) => listContracts(platform, query));
  router.route(desk.offerContract, ({ caller, body }) => offerContract(platform, caller, body));
  router.route(desk.endContract, ({ caller, params, body }) =>
    endContract(platform, caller, { ...body, contractId: params.id }),
  );
  router.route(desk.listStatements, ({ query }) => listStatements(platform, query));
  router.route(desk.decideStatement, ({ caller, params, body }) =>
    decideStatement(platform, caller, BigInt(params.id), body),
  );
}
