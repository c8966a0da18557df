import { sql } from "kysely";
import { recordChange } from "#modules/base/audit";
import { hashIdNumber } from "#modules/people/members";
import type { StaffCaller } from "#modules/people/staff";
import type { Platform } from "#platform/platform";
import { type Players, type StoredPlayer, subjectOf } from "./store.ts";

const MOST_MATCHES = 50;
const MOST_WORDS = 8;
const HAS_SEARCHABLE_WORD = /\p{L}{2}/u;

/**
 * The newest players with this ID number, or whose legal name holds every word of the text.
 * Each one found is logged, but not the text: more roles read the log than may see identity data.
 */
export async function matchIdentity(
  platform: Platform,
  caller: StaffCaller,
  among: Players,
  text: string,
): Promise<StoredPlayer[]> {
  if (!caller.may("players.reveal") && !caller.may("compliance.identity")) return [];
  const idNumberHash = await hashIdNumber(platform, text);
  const found = await among
    .where((where) => where.or([where("idNumberHash", "=", idNumberHash), isPartOfName(text)]))
    .orderBy("members.id", "desc")
    .limit(MOST_MATCHES)
    .execute();
  for (const player of found) {
    await recordChange(platform.db, caller, {
      action: "player.find-by-identity",
      subject: subjectOf(player),
      after: { by: player.idNumberHash === idNumberHash ? "ID number" : "legal name" },
    });
  }
  return found;
}

function isPartOfName(text: string) {
  if (!HAS_SEARCHABLE_WORD.test(text)) return sql<boolean>`false`;
  const words = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  // The escapes come last, since folding turns a full-width % or _ into a wildcard.
  const tests = words.map(
    (word) => sql`plain_name(payee_name) like
      '%' || regexp_replace(plain_name(${word}), '([%_\\\\])', '\\\\\\1', 'g') || '%'`,
  );
  return sql<boolean>`(payee_name is not null and ${sql.join(tests, sql` and `)})`;
}
