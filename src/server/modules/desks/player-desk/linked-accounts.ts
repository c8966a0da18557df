import { sql } from "kysely";
import type { LinkedAccount } from "#contract/admin/players";
import { findSharing, type Member, MOST_HINTS, MOST_LINKED } from "#modules/people/members";
import type { Platform } from "#platform/platform";
import { players, presentPlayer } from "./store.ts";

/** A shared address alone is only a hint: a mobile carrier puts thousands of strangers behind one. */
export async function findLinkedAccounts(
  platform: Platform,
  member: Member,
): Promise<{ linked: LinkedAccount[]; hints: LinkedAccount[] }> {
  const sharing = await findSharing(platform.db, member);
  const rows = await players(platform)
    .where(sql<boolean>`members.id = any(${[...sharing.keys()]}::bigint[])`)
    .orderBy("members.id", "desc")
    .execute();
  const accounts = rows.map((row) => ({
    ...presentPlayer(row),
    sharing: sharing.get(row.id) ?? [],
  }));
  const isHint = (account: LinkedAccount): boolean =>
    account.sharing.every((kind) => kind === "address");
  return {
    linked: accounts.filter((account) => !isHint(account)).slice(0, MOST_LINKED),
    hints: accounts.filter(isHint).slice(0, MOST_HINTS),
  };
}
