import { type Bet, ownStakeOf } from "./bets.ts";
import { isIn, MINUTE, spanOf } from "./calendar.ts";
import type { Member } from "./member.ts";
import { type Model, ownedBy, type Refusals } from "./model.ts";
import { atLeastZero, pesos, sum } from "./money.ts";

export const LIMIT_KINDS = ["deposit", "loss", "wager"] as const;
export const LIMIT_PERIODS = ["day", "week", "month"] as const;
type LimitKind = (typeof LIMIT_KINDS)[number];
type LimitPeriod = (typeof LIMIT_PERIODS)[number];
export type LimitName = `${LimitKind} ${LimitPeriod}`;

export interface Limit {
  kind: LimitKind;
  period: LimitPeriod;
  amount: bigint;
  /** Without an amount, a removal. */
  raise?: { amount: bigint | null; readyAt: number };
}

export interface Sitting {
  login?: number;
  bets: Bet[];
  lastBetAt: number;
  checkedAt: number;
}

export function isOnBreak({ now }: Model, member: Member): boolean {
  return member.break !== undefined && now < member.break.until;
}

export function mayPlay(model: Model, member: Member): boolean {
  return !isOnBreak(model, member) && !member.isRestricted && !member.isClosed;
}

/** A loss or wager limit that is used up stops play too, though not deposits or offers. */
export function mayStake(model: Model, member: Member): boolean {
  const limits = [...member.limits.values()].filter(({ kind }) => kind !== "deposit");
  return (
    mayPlay(model, member) && limits.every((limit) => leftOf(model, member, limit) >= pesos(1))
  );
}

/** What stops deposits and bets of any size. */
export function barsOn(model: Model, member: Member): Refusals {
  const kind = isOnBreak(model, member) ? member.break?.kind : undefined;
  return {
    account_closed: member.isClosed,
    self_excluded: kind === "exclusion",
    on_time_out: kind === "time_out",
    restricted_person: member.isRestricted,
  };
}

export function leftOf(model: Model, member: Member, limit: Limit): bigint {
  return atLeastZero(limit.amount - usedOf(model, member, limit));
}

function usedOf(model: Model, member: Member, { kind, period }: Limit): bigint {
  const span = spanOf(period, model.now);
  const isInPeriod = (moment?: number) => moment !== undefined && isIn(span, moment);
  const bets = ownedBy(model.bets, member).filter(({ status }) => status !== "refunded");

  if (kind === "wager")
    return sum(bets, (bet) => (isInPeriod(bet.placedAt) ? ownStakeOf(bet) : 0n));
  if (kind === "loss") {
    const counted = bets.filter((bet) => bet.status === "open" || isInPeriod(bet.settledAt));
    return sum(counted, (bet) => ownStakeOf(bet) - bet.payout);
  }
  const deposits = ownedBy(model.deposits, member).filter(
    ({ status, paidAt }) => status === "pending" || status === "review" || isInPeriod(paidAt),
  );
  const transfers = model.transfers.filter(
    (sent) => sent.receiver === member && isInPeriod(sent.at),
  );
  return sum([...deposits, ...transfers], ({ amount }) => amount);
}

/** Of the limits that an amount would pass, the one with least left is named. */
export function limitsOn(
  model: Model,
  member: Member,
  kinds: LimitKind[],
  amount: bigint,
): Refusals {
  const [tightest] = kinds
    .flatMap((kind) =>
      LIMIT_PERIODS.flatMap((period) => member.limits.get(`${kind} ${period}`) ?? []),
    )
    .map((limit) => ({ kind: limit.kind, left: leftOf(model, member, limit) }))
    .filter(({ left }) => left < amount)
    .sort((first, second) => Number(first.left - second.left));
  return Object.fromEntries(kinds.map((kind) => [`over_${kind}_limit`, kind === tightest?.kind]));
}

/** A sitting lasts for its login, and carries over to another within 30 minutes of a bet. */
export function sittingOf({ now }: Model, { sitting, login }: Member): Sitting | undefined {
  const isGoingOn = sitting && (sitting.login === login || now - sitting.lastBetAt < 30 * MINUTE);
  return isGoingOn ? sitting : undefined;
}

export function addToSitting(model: Model, bet: Bet): void {
  const { member } = bet;
  const { bets, checkedAt } = sittingOf(model, member) ?? { bets: [], checkedAt: model.now };
  member.sitting = { login: member.login, bets: [...bets, bet], lastBetAt: model.now, checkedAt };
}

export function isCheckDue(model: Model, member: Member): boolean {
  const checkedAt = sittingOf(model, member)?.checkedAt ?? model.now;
  return model.now - checkedAt >= model.settings.protection.realityMinutes * MINUTE;
}
