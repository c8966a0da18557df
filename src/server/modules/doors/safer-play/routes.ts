import * as staff from "#contract/admin/protection";
import * as own from "#contract/protection";
import type { Author } from "#modules/base/audit";
import { settingsOf } from "#modules/base/settings";
import { sumDepositsSince } from "#modules/business/cashier";
import { findMemberByPublicId } from "#modules/people/members";
import {
  answerRaise,
  answerRealityCheck,
  type DepositedSince,
  protectionSettings,
  readProtection,
  readProtectionForStaff,
  readSitting,
  reopenAccount,
  type Subject,
  savePreferences,
  setLimit,
} from "#modules/people/protection";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { closeOwnAccount, startExclusion, startTimeOut } from "./stop-playing.ts";

/** Protection as players and staff reach it. Limits and breaks reach into the cashier too. */
export function mountSaferPlay(router: Router, platform: Platform): void {
  mountPlayerRoutes(router, platform);
  mountStaffRoutes(router, platform);
}

function depositsOf({ db }: Platform, memberId: bigint): DepositedSince {
  return (start) => sumDepositsSince(db, memberId, start);
}

function mountPlayerRoutes(router: Router, platform: Platform): void {
  const read = (memberId: bigint) =>
    readProtection(platform, depositsOf(platform, memberId), memberId);

  router.route(own.readSaferPlay, async ({ caller }) => ({
    ...settingsOf(platform, protectionSettings),
    ...(await read(caller.id)),
  }));
  router.route(own.readLimits, ({ caller }) => read(caller.id));
  router.route(
    own.setLimit,
    async ({ caller: { id }, body }) =>
      (await setLimit(platform, { memberId: id }, body)) ?? read(id),
  );
  router.route(
    own.answerRaise,
    async ({ caller: { id }, body }) => (await answerRaise(platform, id, body)) ?? read(id),
  );
  router.route(own.startTimeOut, ({ caller, body }) =>
    startTimeOut(platform, caller.id, body.days),
  );
  router.route(own.startExclusion, ({ caller, body }) =>
    startExclusion(platform, { memberId: caller.id }, body.months),
  );
  router.route(own.savePreferences, ({ caller, body }) =>
    savePreferences(platform, caller.id, body),
  );
  router.route(own.readSitting, ({ caller }) => readSitting(platform, caller));
  router.route(own.answerRealityCheck, ({ caller, body }) =>
    answerRealityCheck(platform, caller, body.answer),
  );
  router.route(own.closeAccount, ({ caller, body }) =>
    closeOwnAccount(platform, caller.id, body.leavesBalance),
  );
}

interface StaffCall {
  caller: Author;
  params: { id: string };
  body: { reason: string };
}

function mountStaffRoutes(router: Router, platform: Platform): void {
  async function withPlayer<Value>(
    publicId: string,
    handle: (memberId: bigint) => Promise<Value>,
  ): Promise<Value | Refusal> {
    const member = await findMemberByPublicId(platform.db, publicId);
    return member ? handle(member.id) : refuse("not_found");
  }

  function asStaff<Value>(
    { caller: author, params, body: { reason } }: StaffCall,
    change: (subject: Subject) => Promise<Value>,
  ): Promise<Value | Refusal> {
    return withPlayer(params.id, (memberId) => change({ memberId, staff: { author, reason } }));
  }

  router.route(staff.readPlayerProtection, ({ caller, params }) =>
    withPlayer(params.id, (memberId) =>
      readProtectionForStaff(platform, depositsOf(platform, memberId), memberId, {
        seesScreening: caller.may("compliance.restricted"),
      }),
    ),
  );
  router.route(staff.lowerLimit, (call) =>
    asStaff(call, (subject) => setLimit(platform, subject, call.body)),
  );
  router.route(staff.excludePlayer, (call) =>
    asStaff(call, (subject) => startExclusion(platform, subject, call.body.months)),
  );
  router.route(staff.reopenAccount, (call) =>
    asStaff(call, (subject) => reopenAccount(platform, subject)),
  );
}
