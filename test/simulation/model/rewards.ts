import { DAY } from "./calendar.ts";
import type { Member } from "./member.ts";
import { type Made, type Model, ownedBy, type Staff } from "./model.ts";
import { atLeastZero, CENTAVO, least, pesos, sum, wholeCentavos } from "./money.ts";
import { isOnBreak } from "./protection.ts";
import type { GameId, Group } from "./settings.ts";
import { uplinesOf } from "./teams.ts";

export const TRIGGERS = [
  "first_deposit",
  "reload",
  "cashback",
  "check_in",
  "join",
  "code",
  "application",
] as const;

/** As the API writes them. */
export interface Terms {
  trigger: (typeof TRIGGERS)[number];
  reward: "percent" | "amount" | "spins";
  percent: number;
  amount: string;
  spins: number;
  gameId: GameId | "";
  minDeposit: string;
  turnover: number;
  weights: Partial<Record<Group, number>>;
  maxStake: string;
  maxConversion: string;
  validDays: number;
  timesPerMember: number;
  minVipLevel: number;
  newForDays: number;
}

export interface Offer extends Made {
  id: string;
  version: number;
  isEnabled: boolean;
  terms: Terms;
}

export interface Reward {
  source: "promotion" | "vip" | "referral" | "rebate";
  /** Tells it from the member's others. */
  name: string;
  id?: string;
  member: Member;
  offer?: Offer;
  /** As they were at joining. */
  terms?: Terms;
  status: "joined" | "applying" | "process" | "issued" | "claimed" | "rejected" | "closed";
  amount: bigint;
  joinedAt: number;
  expiresAt?: number;
  /** Its money is the wallet's bonus balance. */
  isStarted: boolean;
  spinsLeft: number;
  turnoverDone: bigint;
  /** The deposit or the loss that it is a share of. */
  basis: bigint;
  firstApprover?: Staff;
  paid?: { amount: bigint; at: number; uplines: Member[] };
}

type NewReward = Pick<Reward, "source" | "name" | "status"> & Partial<Reward>;

export function addReward(model: Model, member: Member, given: NewReward): Reward {
  const fresh = { amount: 0n, isStarted: false, spinsLeft: 0, turnoverDone: 0n, basis: 0n };
  const reward = { ...fresh, member, joinedAt: model.now, ...given };
  member.rewards.push(reward);
  return reward;
}

export function isCurrent({ status }: Reward): boolean {
  return status !== "claimed" && status !== "rejected" && status !== "closed";
}

export function runningBonusOf(member: Member): Reward | undefined {
  return member.rewards.find((reward) => reward.isStarted && isCurrent(reward));
}

/** The running bonus, unless it is played out. */
export function activeBonusOf(model: Model, member: Member): Reward | undefined {
  const bonus = runningBonusOf(member);
  if (!bonus) return undefined;
  const isAlive = member.bonus >= CENTAVO || bonus.spinsLeft > 0 || hasOpenBets(model, bonus);
  return isAlive ? bonus : undefined;
}

export function hasOpenBets({ bets }: Model, reward: Reward): boolean {
  return bets.some(
    (bet) => bet.bonus === reward && bet.status === "open" && bet.cashStake < bet.stake,
  );
}

export function turnoverLeftOf({ status, amount, terms, turnoverDone }: Reward): bigint {
  if (status === "applying") return 0n;
  return atLeastZero(amount * BigInt(terms?.turnover ?? 0) - turnoverDone);
}

export function addTurnover(bonus: Reward, group: Group, turnover: bigint): void {
  if (!isCurrent(bonus)) return;
  bonus.turnoverDone += (turnover * BigInt(bonus.terms?.weights[group] ?? 0)) / 100n;
  bonus.status = turnoverLeftOf(bonus) === 0n && bonus.spinsLeft === 0 ? "issued" : "process";
}

export function worthOf({ terms, basis, amount }: Reward): bigint {
  if (!terms) return amount;
  if (terms.reward === "amount") return pesos(terms.amount);
  if (terms.reward === "spins") return pesos(terms.amount) * BigInt(terms.spins);
  return wholeCentavos(least(pesos(terms.amount), (basis * BigInt(terms.percent)) / 100n));
}

/** The reward is earned. It waits for staff if this person has had the offer often enough. */
export function earn(model: Model, reward: Reward): void {
  const had = model.members
    .filter(({ person }) => person === reward.member.person)
    .flatMap(({ rewards }) =>
      rewards.filter((other) => other.offer === reward.offer && wasGiven(other)),
    );
  const isShared = had.some(({ member }) => member !== reward.member);
  const needsStaff = isShared && had.length >= (reward.terms?.timesPerMember ?? 1);
  if (worthOf(reward) <= 0n) reward.status = "closed";
  else if (needsStaff)
    Object.assign(reward, { status: "applying", amount: worthOf(reward), expiresAt: undefined });
  else grant(model, reward);
}

function wasGiven({ amount, status }: Reward): boolean {
  return amount > 0n && status !== "applying" && status !== "rejected";
}

/** Cash to claim, or a bonus that waits its turn. */
export function grant(model: Model, reward: Reward): void {
  const { terms } = reward;
  reward.amount = worthOf(reward);
  reward.spinsLeft = terms?.reward === "spins" ? terms.spins : 0;
  const isCash = !terms?.turnover && reward.spinsLeft === 0;
  reward.status = isCash ? "issued" : "process";
  reward.expiresAt = isCash ? expiryOf(model, reward) : undefined;
}

export function expiryOf({ now }: Model, { terms }: Reward): number | undefined {
  return terms && now + terms.validDays * DAY;
}

export function close(reward: Reward): void {
  if (reward === runningBonusOf(reward.member)) reward.member.bonus = 0n;
  reward.status = "closed";
}

export function payableOf({ member, terms, isStarted, amount }: Reward): bigint {
  return isStarted && terms ? least(member.bonus, pesos(terms.maxConversion)) : amount;
}

export function pay(model: Model, reward: Reward): void {
  const { member } = reward;
  reward.paid = { amount: payableOf(reward), at: model.now, uplines: uplinesOf(member) };
  close(reward);
  reward.status = "claimed";
  member.worth += reward.paid.amount;
}

/** A deposit feeds the oldest offer that it is large enough for. */
export function matchDeposit(model: Model, member: Member, amount: bigint, isFirst: boolean): void {
  const waiting = member.rewards.filter(
    ({ status, terms }) => status === "joined" && terms?.trigger !== "cashback",
  );
  if (waiting.length === 0) return;
  const trigger = isFirst ? "first_deposit" : "reload";
  const fed = waiting.find(
    ({ terms }) => terms?.trigger === trigger && amount >= pesos(terms.minDeposit),
  );
  if (fed) {
    fed.basis = amount;
    earn(model, fed);
  }
  for (const reward of waiting) {
    if (reward !== fed && reward.terms?.trigger === "first_deposit") close(reward);
  }
  tendRewards(model, member);
}

/** Ends what has expired or is played out, and starts the next bonus. */
export function tendRewards(model: Model, member: Member): void {
  for (const reward of member.rewards.filter(isCurrent)) {
    if ((reward.expiresAt ?? Infinity) <= model.now) expire(model, reward);
    else if (reward.isStarted && !activeBonusOf(model, member)) close(reward);
  }
  const next = nextBonusOf(model, member);
  if (!next) return;
  next.isStarted = true;
  next.expiresAt = expiryOf(model, next);
  if (next.spinsLeft === 0) member.bonus += next.amount;
}

export function needsTending(model: Model, member: Member): boolean {
  return runningBonusOf(member) !== activeBonusOf(model, member) || !!nextBonusOf(model, member);
}

function nextBonusOf(model: Model, member: Member): Reward | undefined {
  if (runningBonusOf(member) || member.frozen.has("bonuses") || isOnBreak(model, member)) return;
  return member.rewards.find(({ status }) => status === "process");
}

function expire(model: Model, reward: Reward): void {
  const { member, status, terms, joinedAt, expiresAt = 0 } = reward;
  if (status === "joined" && terms?.trigger === "cashback") {
    const counted = ownedBy(model.postings, member).filter(
      ({ at, play }) => play.placedAt >= joinedAt && at < expiresAt,
    );
    reward.basis = sum(counted, ({ cashLoss }) => cashLoss);
    earn(model, reward);
  } else {
    close(reward);
  }
}

/** A break leaves only what is running or ready to claim. */
export function endOffers(member: Member): void {
  for (const reward of member.rewards.filter(isCurrent)) {
    if (!reward.isStarted && reward.status !== "issued") close(reward);
  }
}
