import type { Item, Opening } from "#contract/admin/compliance-cases";
import { foldUsername } from "#maths/account-rules";
import type { Author } from "#modules/base/audit";
import { noSuchPlayer } from "#modules/business/corrections";
import {
  changeCase,
  gatherAlert,
  gatherPayments,
  openCase,
  removePayment,
} from "#modules/people/alerts";
import { findMemberByUsername } from "#modules/people/members";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

export async function openCaseOn(
  platform: Platform,
  author: Author,
  { username, title, alertId }: Opening,
): Promise<{ id: string } | Refusal> {
  const member = await findMemberByUsername(platform.db, foldUsername(username));
  if (!member) return noSuchPlayer().at("username");
  const alert = alertId === undefined ? {} : { alertId: BigInt(alertId) };
  return openCase(platform, author, { memberId: member.id, title, ...alert });
}

export function gatherItem(
  platform: Platform,
  author: Author,
  caseId: bigint,
  { kind, id, isIncluded }: Item,
): Promise<null | Refusal> {
  return changeCase(platform, author, { id: caseId, verb: "gather" }, async (tx) => {
    if (kind === "alert") return gatherAlert(platform, tx, caseId, { id: BigInt(id), isIncluded });
    if (!isIncluded) return removePayment(tx, caseId, id);
    const watched = tx.selectFrom("watchedPayments").select("at").where("reference", "=", id);
    if (!(await watched.executeTakeFirst())) return refuse("payment_not_watched");
    return gatherPayments(tx, caseId, [id]);
  });
}
