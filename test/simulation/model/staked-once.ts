import type { Bet } from "./bets.ts";
import { cashOf, debtOf, type Member } from "./member.ts";
import { atLeastZero, least } from "./money.ts";

/** A member's money in, money out and bets, in the order in which they were made. */
export type Owing = { change: bigint } | { bet: Bet };

/** How much must still be staked before all the cash may leave. */
export function owedBy({ owing }: Member): bigint {
  return owing.reduce(
    (owed, entry) => atLeastZero(owed + ("bet" in entry ? -coveredBy(entry.bet) : entry.change)),
    0n,
  );
}

function coveredBy(bet: Bet): bigint {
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
