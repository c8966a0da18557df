import { type RawBuilder, sql } from "kysely";
import { tellMember } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { Change } from "./change-safeguards.ts";
import { readStop } from "./read-stop.ts";
import { refuse } from "./refusals.ts";
import { readSafeguards, saveChoices } from "./store.ts";

/** Whoever may not play, or shows signs of harm, is shown no offer and can join none. */
export async function checkMayGetOffers(
  db: Sql,
  memberId: bigint,
  now: Date,
): Promise<Refusal | undefined> {
  if (await readStop(db, memberId, now)) return refuse("promotion_on_break");
  return (await readSafeguards(db, memberId)).isFlagged ? refuse("promotions_paused") : undefined;
}

/**
 * A condition on `members`, for the statement that sends marketing. A break withdraws the consent,
 * and it cannot be given again until the break is over.
 */
export function mayGetMarketing(): RawBuilder<boolean> {
  return sql<boolean>`exists (
    select from safeguards
    where member_id = members.id and accepts_marketing and not is_restricted and not is_flagged)`;
}

export async function findFlagged(db: Sql, memberIds: bigint[]): Promise<Set<bigint>> {
  if (memberIds.length === 0) return new Set();
  const { rows } = await sql<{ memberId: bigint }>`
    select member_id from safeguards
    where member_id = any(${memberIds}::bigint[]) and is_flagged`.execute(db);
  return new Set(column(rows, "memberId"));
}

/** Marks a player as showing signs of harm, or lifts the mark. */
export async function setFlagged(
  platform: Platform,
  { tx, safeguards, record }: Change,
  isFlagged: boolean,
): Promise<void> {
  const { memberId } = safeguards;
  if (safeguards.isFlagged === isFlagged) return;
  await saveChoices(tx, memberId, { isFlagged });
  // Open pages drop the promotions that they hold.
  await tellMember(platform, tx, memberId, "site");
  if (!isFlagged) return record("harm.lift", "Offers and marketing are allowed again");
  await publish(tx, "member.flagged", { memberId: String(memberId) });
  await record("harm.flag", "Offers and marketing stopped, for signs of harm");
}
