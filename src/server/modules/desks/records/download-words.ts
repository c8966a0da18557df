import type { STATEMENT_ITEMS } from "#contract/protection";
import type { Transaction } from "#contract/records";
import { phrase } from "#maths/phrases";

export const TITLES = {
  round: phrase("Round"),
  game: phrase("Game"),
  status: phrase("Status"),
  stake: phrase("Stake"),
  payout: phrase("Payout"),
  reference: phrase("Reference"),
  method: phrase("Method"),
  amount: phrase("Amount"),
  fee: phrase("Fee"),
  to: phrase("To"),
  net: phrase("Net"),
  type: phrase("Type"),
  account: phrase("Account"),
  balance: phrase("Balance"),
  day: phrase("Day"),
  rounds: phrase("Rounds"),
  stakes: phrase("Stakes"),
  payouts: phrase("Payouts"),
  opening: phrase("Opening balance"),
  closing: phrase("Closing balance"),
  time: phrase("Time ({zone})"),
  lastDays: phrase("Last {days} days"),
};

export const WITH_OTHER_SIDE = phrase("Team transfer with {member}");

export const WORDS: Record<Transaction["type"], string> = {
  deposit: phrase("Deposit"),
  bet: phrase("Bet"),
  win: phrase("Payout"),
  refund: phrase("Stake refunded"),
  held: phrase("Withdrawal"),
  released: phrase("Withdrawal returned"),
  bonus: phrase("Bonus"),
  commission: phrase("Commission"),
  transfer: phrase("Team transfer"),
  tax: phrase("Tax withheld"),
  opening_balance: phrase("Balance brought over"),
  trial_credits: phrase("Trial credits"),
  correction: phrase("Correction by staff"),
  debt: phrase("Amount owed"),
};

export const BET_WORDS = {
  open: phrase("Open"),
  settled: phrase("Settled"),
  refunded: phrase("Refunded"),
  reversed: phrase("Reversed"),
};

export const DEPOSIT_WORDS = {
  paid: phrase("Received"),
  pending: phrase("Waiting"),
  failed: phrase("Not paid"),
  expired: phrase("Expired"),
  review: phrase("In review"),
  held: phrase("On hold"),
  cancelled: phrase("Cancelled"),
  rejected: phrase("Declined"),
  returned: phrase("Sent back"),
};

export const WITHDRAWAL_WORDS = {
  requested: phrase("In review"),
  escalated: phrase("In review"),
  approved: phrase("Approved"),
  sending: phrase("Sending"),
  paid: phrase("Paid"),
  cancelled: phrase("Cancelled"),
  rejected: phrase("Declined"),
  failed: phrase("Failed"),
  reversed: phrase("Came back"),
};

export const STATEMENT_WORDS: Record<(typeof STATEMENT_ITEMS)[number], string> = {
  broughtOver: phrase("Balance brought over"),
  deposits: phrase("Deposits"),
  fees: phrase("Deposit fees"),
  withdrawals: phrase("Withdrawals"),
  stakes: phrase("Stakes"),
  payouts: phrase("Payouts"),
  voids: phrase("Refunded and corrected bets"),
  bonuses: phrase("Bonuses"),
  commissions: phrase("Commissions"),
  transfers: phrase("Team transfers"),
  tax: phrase("Tax withheld"),
  corrections: phrase("Corrections by staff"),
  debt: phrase("Amount owed"),
};
