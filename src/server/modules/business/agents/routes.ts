import * as desk from "#contract/admin/agents";
import * as team from "#contract/agents";
import * as commissions from "#contract/commissions";
import type { ReplyOf } from "#contract/endpoint";
import { pesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { invitationOf } from "#modules/betting/bonuses";
import { readMember } from "#modules/people/members";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { answerOffer, endContract, offerContract } from "./contracts.ts";
import { listOwnDownlines, listTree } from "./downlines.ts";
import { moveMember, promoteDownline } from "./move-member.ts";
import { readOverview } from "./overview.ts";
import { decideStatement } from "./pay-statement.ts";
import { setRatesByStaff, setSubAgentRates } from "./rates.ts";
import { checkContracts, listContracts, listStatements, sideOf } from "./records.ts";
import { refuse } from "./refusals.ts";
import { followPayments } from "./roll-up.ts";
import { agentSettings } from "./settings.ts";
import { settleCommissions } from "./settle.ts";
import { findDirectDownline, requireAgent } from "./tree.ts";

/** The cashier's, since a transfer is a withdrawal on one side and a deposit on the other. */
type SendTransfer = (
  platform: Platform,
  transfer: Record<"senderId" | "receiverId" | "largest", bigint> &
    Record<"amount" | "paymentPassword" | "retryKey", string>,
) => Promise<ReplyOf<typeof team.transferDownline> | Refusal>;

export function mountAgents(router: Router, platform: Platform, sendTransfer: SendTransfer): void {
  followPayments(platform);
  platform.jobs.schedule("settle-commissions", "2 * * * *", () => settleCommissions(platform));
  mountTeamRoutes(router, platform);
  mountTransfers(router, platform, sendTransfer);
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
    team.updateDownlineRebates,
    ({ caller, body }) => requireAgent(caller) ?? setSubAgentRates(platform, caller.id, body),
  );
}

function mountTransfers(router: Router, platform: Platform, sendTransfer: SendTransfer): void {
  router.route(team.transferDownline, async ({ caller, body, retryKey }) => {
    const receiver =
      requireAgent(caller) ?? (await findDirectDownline(platform.db, caller.id, body.username));
    if (isRefusal(receiver)) return receiver;
    if (receiver.termsVersion === null) return refuse("downline_not_activated");
    const largest = pesos(String(settingsOf(platform, agentSettings).largestTransfer));
    const parties = { senderId: caller.id, receiverId: receiver.id };
    return sendTransfer(platform, { ...body, ...parties, largest, retryKey });
  });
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
