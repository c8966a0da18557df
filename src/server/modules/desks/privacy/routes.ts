import * as staff from "#contract/admin/privacy";
import * as own from "#contract/privacy";
import { downloadOwnData } from "#contract/protection";
import { noSuchPlayer } from "#modules/business/corrections";
import { findMemberByPublicId, type Member } from "#modules/people/members";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { copyForStaff, copyOwnData } from "./copy-data.ts";
import { exportRegister, listOwnRequests, listRequests } from "./read-register.ts";
import { answerRequest, logRequest, makeRequest } from "./requests.ts";
import { readRetention, setLegalHold } from "./retention.ts";

export function mountPrivacyRoutes(router: Router, platform: Platform): void {
  async function withPlayer<Value>(
    { id }: { id: string },
    handle: (member: Member) => Promise<Value>,
  ): Promise<Value | Refusal> {
    const member = await findMemberByPublicId(platform.db, id);
    return member ? handle(member) : noSuchPlayer();
  }

  router.raw(downloadOwnData, ({ caller }) => copyOwnData(platform, caller.id));
  router.route(own.listOwnRequests, ({ caller }) => listOwnRequests(platform, caller.id));
  router.route(own.makeRequest, ({ caller, body }) => makeRequest(platform, caller.id, body));

  router.route(staff.listRequests, ({ query }) => listRequests(platform, query));
  router.raw(staff.exportRequests, ({ caller }) => exportRegister(platform, caller));
  router.route(staff.logRequest, ({ caller, body }) => logRequest(platform, caller, body));
  router.route(staff.answerRequest, ({ caller, params, body }) =>
    answerRequest(platform, caller, BigInt(params.id), body),
  );

  router.route(staff.readRetention, ({ params }) =>
    withPlayer(params, (member) => readRetention(platform, platform.db, member)),
  );
  router.route(staff.setLegalHold, ({ caller, params, body }) =>
    withPlayer(params, ({ id }) => setLegalHold(platform, caller, id, body)),
  );
  router.raw(staff.exportPlayersCopy, ({ caller, params }) =>
    withPlayer(params, (member) => copyForStaff(platform, caller, member, "player")),
  );
  router.raw(staff.exportDossier, ({ caller, params }) =>
    withPlayer(params, (member) => copyForStaff(platform, caller, member, "staff")),
  );
}
