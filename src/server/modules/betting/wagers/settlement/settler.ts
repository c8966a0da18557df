import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Ending } from "../close-rounds.ts";
import type { Result } from "../product.ts";
import type { Grounds } from "../reverse-rounds.ts";
import type { Round } from "../store.ts";

/** A draw, a match or a table's round: one result, on which many bets wait. */
export interface Occasion {
  /** Bets up to this id agree with the present result. A correction sets it back to 0. */
  doneThrough: bigint;
  /** Who changed the result, and why. A settled bet changes only on such grounds. */
  correction?: Grounds | null;
}

export interface WaitingBet {
  id: bigint;
  memberId: bigint;
}

export interface JudgedBet {
  roundId: bigint;
  /** "open" while it waits for another result too. */
  ending: Ending | "open";
}

export interface ChangedBet<Judged> {
  bet: Judged;
  before: Round;
  /** A correction moves a bet to a new round. */
  roundId: bigint;
}

export interface Step<Judged> {
  changed: ChangedBet<Judged>[];
  doneThrough: bigint;
  isFinished: boolean;
}

/**
 * A product's part in settling: which bets, and what each comes to. The runner takes the wallets'
 * locks, moves the money and decides how far it has come. A bet may be judged any number of times.
 */
export interface Settler<Due extends Occasion, Bet extends WaitingBet, Judged extends JudgedBet> {
  /** What an occasion is called, for the log. */
  name: string;
  /** Oldest first. */
  findDue(platform: Platform, limit: number): Promise<bigint[]>;
  /** Draws the result if it is time to. That commits before anything is paid. */
  draw?(platform: Platform, tx: Tx, id: bigint): Promise<void>;
  /** Locks the occasion, and gives it if its bets are to be settled now. */
  lock(platform: Platform, tx: Tx, id: bigint): Promise<Due | undefined>;
  /** Those after `doneThrough`, in the order of their ids. */
  nextBets(tx: Tx, occasion: Due, limit: number): Promise<Bet[]>;
  /** Called with these bets' wallets locked. */
  judge(tx: Tx, occasion: Due, bets: Bet[]): Judged[] | Promise<Judged[]>;
  /** Whether a settled bet whose payout is right must be settled again all the same. */
  isOutdated?(round: Round, result: Result): boolean;
  /** Writes the product's own tables, in the transaction that paid. */
  save(tx: Tx, occasion: Due, step: Step<Judged>): Promise<void>;
  /** Whether those who lost hear the topic "wallet" too, though no money of theirs has moved. */
  tellsLosers?: true;
}
