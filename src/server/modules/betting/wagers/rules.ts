import { type Money, money, scale, smallerOf, ZERO } from "#maths/money";
import type { Line, Wallet } from "#modules/base/ledger";

export interface Stake {
  memberId: bigint;
  stake: Money;
  bonusStake: Money;
}

/** Cash is staked first, and bonus money makes up the rest. */
export function bonusPartOfStake(wallet: Wallet, stake: Money): Money {
  return money(stake - smallerOf(stake, wallet.cash));
}

/** A win is split as its stake was. The odd unit goes to cash. */
export function bonusPartOfPayout({ stake, bonusStake }: Stake, payout: Money): Money {
  return bonusStake === 0n ? ZERO : scale(payout, bonusStake, stake);
}

export function stakeLines(round: Stake, into: "stakes" | "open_stakes"): Line[] {
  return [
    ...walletLines(round.memberId, -round.stake, -round.bonusStake),
    { account: into, amount: round.stake },
  ];
}

export function payoutLines(round: Stake, payout: Money): Line[] {
  const bonusPayout = bonusPartOfPayout(round, payout);
  return [
    { account: "payouts", amount: -payout },
    ...walletLines(round.memberId, payout, bonusPayout),
  ];
}

export function settlementLines(round: Stake, payout: Money): Line[] {
  return [
    { account: "open_stakes", amount: -round.stake },
    { account: "stakes", amount: round.stake },
    // Named even when nothing is paid, because the wallet says which book the transfer is in.
    ...payoutLines(round, payout),
  ];
}

export function cashOutLines({ memberId, stake }: Stake, payout: Money): Line[] {
  return [
    { account: "open_stakes", amount: -stake },
    { account: "poker_chips", amount: stake - payout },
    { account: "cash", memberId, amount: payout },
  ];
}

export function refundLines({ memberId, stake, bonusStake }: Stake): Line[] {
  return [{ account: "open_stakes", amount: -stake }, ...walletLines(memberId, stake, bonusStake)];
}

/** Bonus money that is gone is taken back from cash. */
export function reversalLines(
  { memberId, stake, payout, bonusPayout }: Stake & { payout: Money; bonusPayout: Money },
  wallet: Wallet,
): Line[] {
  return [
    { account: "stakes", amount: -stake },
    { account: "open_stakes", amount: stake },
    { account: "payouts", amount: payout },
    ...walletLines(memberId, -payout, -smallerOf(bonusPayout, wallet.bonus)),
  ];
}

function walletLines(memberId: bigint, amount: bigint, bonusPart: bigint): Line[] {
  return [
    { account: "cash", memberId, amount: amount - bonusPart },
    { account: "bonus", memberId, amount: bonusPart },
  ];
}
