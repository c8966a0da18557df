import type { Generated } from "kysely";
import type { Json, Sql } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    auditLog: {
      id: Generated<bigint>;
      at: Date;
      author: string;
      address: string;
      action: string;
      subject: string;
      before: Json<unknown>;
      after: Json<unknown>;
      reason: string | null;
      searchText: Generated<string | null>;
    };
  }
}

/** Who is making a change, from where, and when. A staff route's caller is one. */
export interface Author {
  username: string;
  address: string;
  now: Date;
  /** The name of the API key through which a script acts for this person. */
  apiKey?: string;
}

interface Change {
  /** A noun and a verb, such as "player.lock". */
  action: string;
  /** A kind and a name, such as "player:juan88". */
  subject: string;
  /** Never a secret, and never identity data in full: more roles read this log than may see those. */
  before?: unknown;
  after?: unknown;
  reason?: string;
}

const refuse = defineRefusals({
  record_changed: { status: 409, message: "Someone else changed this while you were editing it." },
});

/** Call it in the transaction that makes the change. */
export async function recordChange(db: Sql, author: Author, change: Change): Promise<void> {
  const { action, subject, before, after, reason } = change;
  await db
    .insertInto("auditLog")
    .values({
      at: author.now,
      author: author.apiKey ? `${author.username} (key ${author.apiKey})` : author.username,
      address: author.address,
      action,
      subject,
      before: toJson(before),
      after: toJson(after),
      reason: reason || null,
    })
    .execute();
}

/** Refuses an edit that started from another version, and says which is current. */
export function checkVersion(current: number, edited: number): Refusal | undefined {
  return current === edited ? undefined : refuse("record_changed").with({ version: current });
}

function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) =>
    typeof item === "bigint" ? String(item) : item,
  );
}
