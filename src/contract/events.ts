/** Every event and its payload. An event is saved in the transaction that causes it. */
export interface Events {
  /** One event for each batch of bets. */
  "rounds.settled": { roundIds: string[] };
  "rounds.reversed": { roundIds: string[] };
  /** What the transfers that were saved together moved in the real book. Amounts are ledger units. */
  "transfers.saved": {
    at: string;
    totals: { kind: string; account: string; debits: string; credits: string }[];
  };
  /** The member's legal name, birthday, ID or phone number was given or changed. */
  "member.identified": { memberId: string };
  /** A time-out or an exclusion began, so the member's unfinished rounds should end. */
  "member.excluded": { memberId: string };
  "identity.decided": { memberId: string; isVerified: boolean };
  "credential.changed": {
    memberId: string;
    credential: "password" | "payment password" | "phone number" | "payout account";
  };
  "wallet.opened": { memberId: string };
  /** Amounts here and below are ledger units. */
  "deposit.paid": { depositId: string; memberId: string; amount: string; at: string };
  "withdrawal.requested": { withdrawalId: string; memberId: string; amount: string };
  "transfer.sent": Record<"transferId" | "senderId" | "receiverId" | "amount" | "at", string>;
  /** A reward became cash. */
  "reward.paid": { memberId: string; amount: string; at: string };
  /** The fingerprint is a keyed hash, equal for equal account numbers. */
  "payout_account.saved": { memberId: string; fingerprint: string };
}
