import type { PayoutDetails } from "#contract/admin/payments";
import type { Money } from "#maths/money";
import type { Books } from "#modules/base/ledger";
import { notePayoutAccounts } from "#modules/people/members";
import type { AccountSealer } from "./payout-accounts.ts";

export interface OldPayoutAccount extends PayoutDetails {
  channel: "gcash" | "maya" | "bank";
  bankName: string | null;
}

interface Newcomer {
  memberId: bigint;
  payoutAccounts: OldPayoutAccount[];
  turnover: Money;
}

/** The payout accounts of imported players, and what they must still stake. They have no bets yet. */
export async function bringToCashier(
  { tx, now }: Books,
  seal: AccountSealer,
  newcomers: Newcomer[],
): Promise<void> {
  const accounts = newcomers.flatMap(({ memberId, payoutAccounts }) =>
    payoutAccounts.map(({ channel, bankName, ...details }) => {
      return { memberId, method: `${channel}-payout`, bankName, createdAt: now, ...seal(details) };
    }),
  );
  if (accounts.length > 0) {
    await tx.insertInto("payoutAccounts").values(accounts).execute();
    await notePayoutAccounts(tx, accounts);
  }
  const steps = newcomers.flatMap(({ memberId, turnover }) =>
    turnover > 0n ? { memberId, afterRoundId: 0n, amount: turnover } : [],
  );
  if (steps.length > 0) await tx.insertInto("turnoverSteps").values(steps).execute();
}
