import type * as contract from "#contract/agents";
import type { ReplyOf } from "#contract/endpoint";
import { findDirectDownline } from "#modules/business/agents";
import { invitationOf } from "#modules/business/referrals";
import { type Member, MemberType, readMember, readNewUsername } from "#modules/people/members";
import { DAY } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { openAccount } from "./open-account.ts";

/** Lets its holder finish registering as the member whose username it holds. */
export const activations = defineTickets<string>("activation", 7 * DAY);

/** The account has no password, so nobody can use it until its owner has registered through the link. */
export async function createDownline(
  platform: Platform,
  agentId: bigint,
  typedName: string,
  siteUrl: string,
): Promise<ReplyOf<typeof contract.createDownline> | Refusal> {
  const { db, clock } = platform;
  const existing = await findDirectDownline(db, agentId, typedName);
  const isWaiting = !isRefusal(existing) && existing.termsVersion === null;
  const member = isWaiting ? existing : await openForAgent(platform, agentId, typedName);
  if (isRefusal(member)) return member;
  const { username } = member;
  await activations.cancel(db, username);
  const activation = await activations.issue(db, clock.now(), username);
  const { affiliateCode } = await readMember(db, agentId);
  return { username, ...invitationOf(siteUrl, affiliateCode, { username, activation }) };
}

async function openForAgent(
  platform: Platform,
  referrerId: bigint,
  typedName: string,
): Promise<Member | Refusal> {
  const username = await readNewUsername(platform, typedName);
  if (isRefusal(username)) return username;
  const details = { username, referrerId, type: MemberType.player };
  return inTransaction(platform.db, (tx) => openAccount(platform, tx, details));
}
