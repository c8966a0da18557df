import { type Money, toDecimal } from "#maths/money";
import { loadRetryKeys, type Retry, type RoundAnswer } from "#modules/base/ledger";
import { ownStakeOf } from "#modules/people/protection";
import type { Tx } from "#platform/database/sql";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Receipt } from "./product.ts";
import { findSettledRounds, type Round } from "./store.ts";

/** The answers to a whole batch of bets, and to those of them that were sent before. */
export interface Receipts {
  earlier(retry: Retry): Receipt | Refusal | undefined;
  /** Uses up the key, if there is one. */
  issue(retry: Retry | undefined, round: Round, balance: Money, withheld?: Money): Receipt;
  save(now: Date): Promise<void>;
}

/** Call it after the members' wallets are locked. */
export async function loadReceipts(tx: Tx, retries: Retry[]): Promise<Receipts> {
  const keys = await loadRetryKeys(tx, retries);
  const repeated = await findSettledRounds(tx, keys.roundIds());
  const rounds = new Map(repeated.map((round) => [round.id, round]));

  return {
    earlier(retry) {
      const answer = keys.earlierAnswer<Receipt | RoundAnswer>(retry);
      if (!answer || isRefusal(answer) || !("balance" in answer)) return answer;
      const round = rounds.get(answer.roundId);
      if (!round) throw new Error(`The round ${answer.roundId} of a retry key is missing`);
      return receiptOf(round, answer.balance);
    },
    issue(retry, round, balance, withheld) {
      const receipt = receiptOf(round, balance, withheld);
      if (!retry) return receipt;
      // A settled round's figures never change, so they need not be kept twice.
      if (round.status === "settled" && withheld === undefined) {
        rounds.set(round.id, round);
        keys.recordRound(retry, { roundId: round.id, balance });
      } else {
        keys.record(retry, receipt);
      }
      return receipt;
    },
    save: (now) => keys.save(now),
  };
}

function receiptOf(round: Round, balance: Money, withheld?: Money): Receipt {
  return {
    roundId: String(round.id),
    stake: toDecimal(ownStakeOf(round)),
    freeStake: round.isFree ? toDecimal(round.stake) : undefined,
    payout: toDecimal(round.payout),
    withheld: withheld === undefined ? undefined : toDecimal(withheld),
    outcome: round.outcome,
    nonce: round.nonce,
    sumBalance: toDecimal(balance),
  };
}
