import { sql } from "kysely";
import type { Recipients } from "#contract/admin/inbox";
import { foldUsername } from "#maths/account-rules";
import { MemberType } from "#modules/people/members";
import { mayGetMarketing } from "#modules/people/protection";
import { column, type Sql } from "#platform/database/sql";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";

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
}

/** Trial accounts have no inbox, and closed accounts are not written to. */
function reachableMembers(db: Sql) {
  return db
    .selectFrom("members")
    .where("type", "<=", MemberType.subAgent)
    .where("status", "<>", "closed");
}

export function membersOf(db: Sql, { audience, isMarketing, memberIds }: Audience) {
  const reachable = reachableMembers(db);
  const members = isMarketing ? reachable.where(mayGetMarketing()) : reachable;
  if (audience === "list") return members.where(sql<boolean>`id = any(${memberIds}::bigint[])`);
  return audience === "agents" ? members.where("type", "<>", MemberType.player) : members;
}

export async function readAudience(db: Sql, recipients: Recipients): Promise<Audience | Refusal> {
  const { audience, isMarketing } = recipients;
  if (audience !== "list") return { audience, isMarketing, memberIds: [] };
  const words = recipients.usernames.split(/[\s,;"\p{Cf}]+/u).filter(Boolean);
  const usernames = [...new Set(words.map(foldUsername))];
  if (usernames.length === 0 || usernames.length > MOST_USERNAMES) {
    return refuse("recipient_count_invalid", { limit: MOST_USERNAMES });
  }

  const members = await reachableMembers(db)
    .select(["id", "username"])
    .where(sql<boolean>`username = any(${usernames}::text[])`)
    .execute();
  const known = new Set(column(members, "username"));
  const unknown = usernames.filter((username) => !known.has(username));
  if (unknown.length > 0) return refuse("recipients_unknown", { usernames: nameSome(unknown) });
  return { audience, isMarketing, memberIds: column(members, "id").map(String) };
}

function nameSome(usernames: string[]): string {
  const named = usernames.slice(0, MOST_NAMED).map((username) => username.slice(0, 40));
  const others = usernames.length - named.length;
  return named.join(", ") + (others > 0 ? ` and ${others} more` : "");
}

export async function countRecipients(
  db: Sql,
  recipients: Recipients,
): Promise<{ count: number } | Refusal> {
  const audience = await readAudience(db, recipients);
  if (isRefusal(audience)) return audience;
  return membersOf(db, audience)
    .select(sql<number>`count(*)::integer`.as("count"))
    .executeTakeFirstOrThrow();
}
