import type { Bet } from "./bets.ts";
import { cashOf, debtOf, type Member } from "./member.ts";
import { atLeastZero, least, sizeOf } from "./money.ts";

/** A member's money in, money out and bets, in the order in which they were made. */
export type Owing = { change: bigint } | { bet: Bet };

/** How much must still be staked before all the cash may leave. */
export function owedBy({ owing }: Member): bigint {
  return owing.reduce(
    (owed, entry) => atLeastZero(owed + ("bet" in entry ? -coveredBy(entry.bet) : entry.change)),
    0n,
  );
}

/** A bet that was cashed out put at risk only what it won or lost. */
export function riskedOn({ stake, payout, isCashedOut }: Bet): bigint {
  return isCashedOut ? least(stake, sizeOf(payout - stake)) : stake;
}

function coveredBy(bet: Bet): bigint {
  if (bet.isCashedOut) return riskedOn(bet);
  return bet.status === "settled" ? (bet.putInPots ?? bet.cashStake) : 0n;
}

/** A deposit or a transfer. What repays a debt is gone, so it cannot be staked. */
export function payIn(member: Member, amount: bigint): void {
  member.owing.push({ change: atLeastZero(amount - debtOf(member)) });
  member.worth += amount;
}

/** Gives the part that left unstaked, which is no longer owed. */
export function takeOut(member: Member, amount: bigint): bigint {
  member.worth -= amount;
  const released = least(amount, atLeastZero(owedBy(member) - cashOf(member)));
  member.owing.push({ change: -released });
  return released;
}
