import { type RawBuilder, sql } from "kysely";
import type { Recipients } from "#contract/admin/inbox";
import { foldUsername } from "#maths/account-rules";
import { isRealMember, MemberType } from "#modules/people/members";
import { mayGetMarketing } from "#modules/people/protection";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { findSavedFilter } from "./saved-filters.ts";

const MOST_USERNAMES = 10_000;
const MOST_NAMED = 50;

const refuse = defineRefusals({
  recipient_count_invalid: {
    status: 422,
    field: "usernames",
    message: "List 1 to {limit} usernames.",
  },
  recipients_unknown: {
    status: 422,
    field: "usernames",
    message: "No open account has these usernames: {usernames}.",
  },
});

export interface Audience {
  audience: Recipients["audience"];
  isMarketing: boolean;
  /** As text, which is how the driver reads an array of bigint. */
  memberIds: string[];
  filterId: bigint | null;
}

/** Trial accounts have no inbox, and closed accounts are not written to. */
const isReachable = sql<boolean>`${isRealMember} and status <> 'closed'`;

/** Who is in an audience at this moment, as a condition on `members`. */
export async function reachedBy(
  platform: Platform,
  db: Sql,
  audience: Audience,
): Promise<RawBuilder<boolean> | Refusal> {
  const chosen = await chosenBy(platform, db, audience);
  if (isRefusal(chosen)) return chosen;
  const consent = audience.isMarketing ? mayGetMarketing() : sql`true`;
  return sql<boolean>`${isReachable} and ${chosen} and ${consent}`;
}

async function chosenBy(
  platform: Platform,
  db: Sql,
  { audience, memberIds, filterId }: Audience,
): Promise<RawBuilder<unknown> | Refusal> {
  if (audience === "filter") return findSavedFilter(platform, db, filterId);
  if (audience === "list") return sql`id = any(${memberIds}::bigint[])`;
  return audience === "agents" ? sql`type <> ${MemberType.player}` : sql`true`;
}

export async function readAudience(db: Sql, recipients: Recipients): Promise<Audience | Refusal> {
  const { audience, isMarketing } = recipients;
  const filterId = audience === "filter" ? BigInt(recipients.filterId ?? 0) : null;
  if (audience !== "list") return { audience, isMarketing, filterId, memberIds: [] };
  const words = recipients.usernames.split(/[\s,;"\p{Cf}]+/u).filter(Boolean);
  const usernames = [...new Set(words.map(foldUsername))];
  if (usernames.length === 0 || usernames.length > MOST_USERNAMES) {
    return refuse("recipient_count_invalid", { limit: MOST_USERNAMES });
  }

  const members = await db
    .selectFrom("members")
    .where(isReachable)
    .select(["id", "username"])
    .where(sql<boolean>`username = any(${usernames}::text[])`)
    .execute();
  const known = new Set(column(members, "username"));
  const unknown = usernames.filter((username) => !known.has(username));
  if (unknown.length > 0) return refuse("recipients_unknown", { usernames: nameSome(unknown) });
  return { audience, isMarketing, filterId, memberIds: column(members, "id").map(String) };
}

function nameSome(usernames: string[]): string {
  const named = usernames.slice(0, MOST_NAMED).map((username) => username.slice(0, 40));
  const others = usernames.length - named.length;
  return named.join(", ") + (others > 0 ? ` and ${others} more` : "");
}

export async function countRecipients(
  platform: Platform,
  recipients: Recipients,
): Promise<{ count: number } | Refusal> {
  const { db } = platform;
  const audience = await readAudience(db, recipients);
  const reached = isRefusal(audience) ? audience : await reachedBy(platform, db, audience);
  if (isRefusal(reached)) return reached;
  return db
    .selectFrom("members")
    .where(reached)
    .select(sql<number>`count(*)::integer`.as("count"))
    .executeTakeFirstOrThrow();
}
