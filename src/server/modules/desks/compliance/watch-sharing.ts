import { raiseAlert } from "#modules/people/alerts";
import { readMember } from "#modules/people/members";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const MOST_NAMED = 20;

/** The alert is on the newest account, and is raised again only when another account joins. */
export async function watchIdNumber(platform: Platform, tx: Tx, memberId: bigint): Promise<void> {
  const { idNumberHash } = await readMember(tx, memberId);
  if (!idNumberHash) return;
  const holders = await tx
    .selectFrom("members")
    .select(["id", "username"])
    .where("idNumberHash", "=", idNumberHash)
    .orderBy("id", "desc")
    .limit(MOST_NAMED)
    .execute();
  const [newest, ...others] = holders;
  if (!newest || others.length === 0) return;
  await raiseAlert(platform, tx, {
    memberId: newest.id,
    kind: "shared_id",
    cause: column(holders, "id").join(" "),
    detail: `The same ID number as ${column(others, "username").join(", ")}.`,
  });
}

export async function watchPayoutAccount(
  platform: Platform,
  tx: Tx,
  { memberId, fingerprint }: { memberId: bigint; fingerprint: string },
): Promise<void> {
  const saved = tx.selectFrom("payoutAccounts").where("fingerprint", "=", fingerprint);
  const firstOwn = saved.select(({ fn }) => fn.min("id").as("id")).where("memberId", "=", memberId);
  const others = await saved
    .innerJoin("members", "members.id", "payoutAccounts.memberId")
    .select("username")
    .distinct()
    .where("payoutAccounts.id", "<", firstOwn)
    .limit(MOST_NAMED)
    .execute();
  if (others.length === 0) return;
  await raiseAlert(platform, tx, {
    memberId,
    kind: "shared_account",
    cause: `${fingerprint} ${memberId}`,
    detail: `The same payout account as ${column(others, "username").join(", ")}.`,
  });
}
