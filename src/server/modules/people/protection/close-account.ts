import { CENTAVO } from "#maths/money";
import { readMember, setMemberStatus, tellMember } from "#modules/people/members";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { type Change, changeSafeguards, type Subject } from "./change-safeguards.ts";
import { refuse } from "./refusals.ts";
import { saveChoices } from "./store.ts";

/** Money that is left stays the player's, who can log in to withdraw it for as long as any is there. */
export async function closeAccount(
  platform: Platform,
  change: Change,
  leavesBalance: boolean,
): Promise<Refusal | undefined> {
  const { tx, books, safeguards, record } = change;
  const { memberId } = safeguards;
  const { cash, held } = books.wallet(memberId);
  if (held > 0n || safeguards.openStakes > 0n) return refuse("close_with_money_pending");
  if (cash >= CENTAVO && !leavesBalance) {
    return refuse("close_with_balance", { balance: cash }).with({ link: "/m/withdraw" });
  }
  await saveChoices(tx, memberId, { acceptsMarketing: false });
  await setMemberStatus(platform, tx, memberId, "closed");
  await publish(tx, "member.excluded", { memberId: String(memberId) });
  await tellMember(platform, tx, memberId, "site");
  await record("account.close", "Closed the account");
  return undefined;
}

export function reopenAccount(platform: Platform, subject: Subject): Promise<null | Refusal> {
  return changeSafeguards(platform, subject, async ({ tx, record }) => {
    const { status, anonymisedAt } = await readMember(tx, subject.memberId);
    if (anonymisedAt) return refuse("account_anonymised");
    if (status !== "closed") return refuse("account_not_closed");
    await setMemberStatus(platform, tx, subject.memberId, "active");
    await record("account.reopen", "Reopened the account");
    return null;
  });
}
