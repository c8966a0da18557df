import { EVERY_TOPIC, type MemberTopic } from "#contract/live-topics";
import { memberCaller } from "#modules/base/ledger";
import type { Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";

/** Has a member's open pages fetch again every query whose key starts with the topic. */
export function tellMember(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  topic: MemberTopic,
): Promise<void> {
  return announce(platform, db, memberCaller(memberId), topic);
}

/** Has open pages fetch everything again, which is how one whose session has ended finds out. */
export function tellSessionsEnded(platform: Platform, db: Sql, memberId: bigint): Promise<void> {
  return announce(platform, db, memberCaller(memberId), EVERY_TOPIC);
}
