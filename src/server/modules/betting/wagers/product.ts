import type { Money } from "#maths/money";
import type { Books, Retry } from "#modules/base/ledger";
import type { Bettor } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import type { Refusal } from "#platform/refusal";

export interface Bet<Details = unknown> {
  bettor: Bettor;
  gameId: string;
  stake: Money;
  /** It stakes nothing and only carries a win, so it is taken from whoever may not play too. */
  isPrize?: boolean;
  retry: Retry;
  /** Whatever else the product needs in order to decide. */
  details: Details;
}

export interface Batch {
  tx: Tx;
  books: Books;
  keyring: Keyring;
  now: Date;
}

/** A kind of gambling. It hands `wagers` its own steps, each of which serves a whole batch of bets. */
export interface Product<Details = unknown> {
  /** Products take their locks in name order. */
  name: string;
  /** Its own table has a row for each accepted call, and its dealer refuses a repeat. */
  keepsOwnKeys?: true;
  /** Names the round, table or pool that a bet locks with others, so that only those wait when it is stuck. */
  sharedLock?(bet: Bet<Details>): string | undefined;
  /** Locks the round or draw, before the wallets. */
  lock?(tx: Tx, bets: Bet<Details>[]): Promise<void>;
  load(batch: Batch, bets: Bet<Details>[]): Promise<Dealer<Details>>;
}

export interface Dealer<Details = unknown> {
  /**
   * Decides one bet on the loaded state. It runs after every other check, so an accepted bet
   * stands. It must leave that state as it was when it refuses.
   */
  decide(bet: Bet<Details>, roundId: bigint): Decision | Refusal;
  /** Writes the product's own tables, set-based. It is too late here to post to the books. */
  write(): Promise<void>;
}

export interface Result {
  outcome: unknown;
  payout: Money;
  /**
   * For a stake that only bought chips: how much of them went into pots. Such a round is no
   * revenue and no valid bet. Each hand is, so its product publishes "hand.ended".
   */
  wagered?: Money;
  /** For a cash bet that was ended before its result: the part of the stake that counts as play. */
  atRisk?: Money;
}

export interface Decision {
  /** The bet as the player's history shows it. */
  bet: unknown;
  /** Left out for a bet that stays open, to be settled or refunded later. */
  result?: Result;
  /** The part of the result's payout that is a jackpot, from which tax is withheld. */
  taxablePrize?: Money;
  /** Names a round that takes several bets from one player, so that opposing ones can be netted. */
  sharedRound?: string;
  /** A win would pay under 1.50 times the stake, so the bet counts towards no bonus. */
  hasShortOdds?: boolean;
  fairness?: { mathsVersion: number; seedPairId: bigint; nonce: number };
}

/** The answer to an accepted bet, and to every retry of it. */
export interface Receipt {
  roundId: string;
  /** Zero for a free spin. */
  stake: string;
  /** What a free spin was played at. */
  freeStake?: string;
  payout: string;
  /** The tax that was taken from the payout. */
  withheld?: string;
  outcome: unknown;
  nonce: number | null;
  sumBalance: string;
}
