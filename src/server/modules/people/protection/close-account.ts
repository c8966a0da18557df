import { CENTAVO } from "#maths/money";
import { readMember, setMemberStatus } from "#modules/people/members";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeSafeguards, type Subject } from "./change-safeguards.ts";
import { refuse } from "./refusals.ts";
import { saveChoices } from "./store.ts";

/** Money that is left stays the player's: staff reopen the account so that it can be withdrawn. */
export function closeAccount(
  platform: Platform,
  memberId: bigint,
  leavesBalance: boolean,
): Promise<null | Refusal> {
  return changeSafeguards(platform, { memberId }, async ({ tx, books, safeguards, record }) => {
    const { cash, held } = books.wallet(memberId);
    if (held > 0n || safeguards.openStakes > 0n) return refuse("close_with_money_pending");
    if (cash >= CENTAVO && !leavesBalance) {
      return refuse("close_with_balance", { balance: cash }).with({ link: "/m/withdraw" });
    }
    await saveChoices(tx, memberId, { acceptsMarketing: false });
    await setMemberStatus(platform, tx, memberId, "closed");
    await record("account.close", "Closed the account");
    return null;
  });
}

export function reopenAccount(platform: Platform, subject: Subject): Promise<null | Refusal> {
  return changeSafeguards(platform, subject, async ({ tx, record }) => {
    const { status } = await readMember(tx, subject.memberId);
    if (status !== "closed") return refuse("account_not_closed");
    await setMemberStatus(platform, tx, subject.memberId, "active");
    await record("account.reopen", "Reopened the account");
    return null;
  });
}
