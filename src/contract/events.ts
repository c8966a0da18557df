import type { GameGroup } from "#maths/game-groups";

/** What one real-money bet, or one player's hand of cards, counts for. A reversal takes it back. */
export interface CountedPlay {
  memberId: bigint;
  gameGroup: GameGroup;
  /** The round as it was first placed, which gives the order of placing. Null for a hand. */
  firstRoundId: bigint | null;
  roundId: bigint | null;
  /** The bonus that was running when it was placed. */
  bonusId: bigint | null;
  placedAt: Date;
  settledAt: Date;
  /** Set when this takes back or changes what was counted before. */
  reversedAt: Date | null;
  /** The cash stake, unless pushed, and net of opposing bets. In poker, the rake paid. */
  validBet: bigint;
  /** The same for cash and bonus stakes, without short odds and free spins. */
  turnover: bigint;
  /** The cash stake less the cash payout. In poker only the rake: the rest went to other players. */
  loss: bigint;
}

/** Every event and its payload. An event is saved in the transaction that causes it. */
export interface Events {
  /** One event for each batch of bets. */
  "rounds.settled": { roundIds: string[] };
  "rounds.reversed": { roundIds: string[] };
  /** A hand between players ended. Amounts are ledger units. */
  "hand.ended": {
    gameId: string;
    at: string;
    players: Record<"memberId" | "wagered" | "won" | "rake", string>[];
  };
  /** Relayed by `play` as it counts the three above, and never stored. */
  "play.counted": CountedPlay;
  /** What the transfers that were saved together moved in the real book. Amounts are ledger units. */
  "transfers.saved": {
    at: string;
    totals: { kind: string; account: string; debits: string; credits: string }[];
  };
  /** The member's legal name, birthday, ID or phone number was given or changed. */
  "member.identified": { memberId: string };
  /** The member matches the list of restricted persons. */
  "member.restricted": { memberId: string };
  /** A time-out, an exclusion or a closure began, so the member's unfinished rounds should end. */
  "member.excluded": { memberId: string };
  /** The member shows signs of harm. */
  "member.flagged": { memberId: string };
  "identity.decided": { memberId: string; isVerified: boolean };
  "credential.changed": {
    memberId: string;
    credential: "password" | "payment password" | "phone number" | "payout account";
  };
  "wallet.opened": { memberId: string };
  /** Amounts here and below are ledger units. */
  "deposit.paid": { depositId: string; memberId: string; amount: string; at: string };
  "withdrawal.requested": { withdrawalId: string; memberId: string; amount: string };
  "withdrawal.ended": {
    withdrawalId: string;
    outcome: "paid" | "released" | "reversed";
    at: string;
  };
  "transfer.sent": Record<"transferId" | "senderId" | "receiverId" | "amount" | "at", string>;
  /** A reward became cash. */
  "reward.paid": { memberId: string; amount: string; at: string };
  /** The fingerprint is a keyed hash, equal for equal account numbers. */
  "payout_account.saved": { memberId: string; fingerprint: string };
}
