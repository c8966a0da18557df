import { atLeastZero, type Money, wholeCentavos, ZERO } from "#maths/money";

/** All that decides whether a member's money may leave. */
export interface Standing {
  cash: Money;
  debt: Money;
  /** Deposits that have not been staked once, and the cash that is on open bets. */
  owed: Money;
  onOpenBets: Money;
  mayPlay: boolean;
  isRestricted: boolean;
  isLocked: boolean;
  isFrozen: boolean;
  identity: "none" | "pending" | "verified" | "rejected";
  hasPaymentPassword: boolean;
  pausedUntil: Date | null;
  leftToday: Money;
  requestsLeftToday: number;
}

/** Money on its way out. Without an amount, it asks what would stop any. */
export interface Leaving {
  /** Left out for a transfer to another member, as is the method. */
  account?: "usable" | "in a former name" | "none";
  method?: { minimum: Money; maximum: Money };
  amount?: Money;
  isReleasedByCompliance?: boolean;
}

type Test = (standing: Standing, leaving: Leaving) => boolean;

/** Whether each obstacle is there. */
const obstacles = {
  identity: ({ identity }) => identity !== "verified",
  password: ({ hasPaymentPassword }) => !hasPaymentPassword,
  account: (_, { account }) => account === "none",
  formerName: (_, { account }) => account === "in a former name",
  frozen: ({ isFrozen }) => isFrozen,
  debt: ({ debt }) => debt < 0n,
  locked: ({ isLocked }) => isLocked,
  paused: ({ pausedUntil }) => pausedUntil !== null,
  compliance: ({ isRestricted }, leaving) => isRestricted && !leaving.isReleasedByCompliance,
  dailyCount: ({ requestsLeftToday }) => requestsLeftToday === 0,
  minimum: (standing, { amount, method }) =>
    amount !== undefined && amount < (method?.minimum ?? 0n) && !isLastOfIt(standing, amount),
  maximum: (_, { amount = ZERO, method }) => method !== undefined && amount > method.maximum,
  cash: ({ cash }, { amount = ZERO }) => amount > cash,
  turnover: (standing, { amount = ZERO }) => amount > withdrawableOf(standing),
  // A void since the request can leave a deposit unstaked, with its money in this withdrawal.
  unstaked: (standing) => turnoverAskedOf(standing) > standing.cash + standing.onOpenBets,
  dailyAmount: ({ leftToday }, { amount = ZERO }) => amount > leftToday,
} satisfies Record<string, Test>;

/**
 * What is looked for, in the order in which it is told. "paying" is at approval and at sending, when
 * the money is held already. A method's terms and the day's limits are judged once, on asking.
 */
const stages = {
  asking: [
    "identity",
    "password",
    "account",
    "formerName",
    "frozen",
    "debt",
    "paused",
    "dailyCount",
    "minimum",
    "maximum",
    "cash",
    "turnover",
    "dailyAmount",
  ],
  paying: [
    "identity",
    "formerName",
    "frozen",
    "debt",
    "locked",
    "paused",
    "compliance",
    "unstaked",
  ],
} as const satisfies Record<string, (keyof typeof obstacles)[]>;

type Stage = keyof typeof stages;

export type Obstacle<At extends Stage> = (typeof stages)[At][number];

/** The one rule for money that leaves a wallet at its owner's wish. */
export function findObstacles<At extends Stage>(
  stage: At,
  standing: Standing,
  leaving: Leaving,
): Obstacle<At>[] {
  const names: readonly Obstacle<At>[] = stages[stage];
  return names.filter((name) => obstacles[name](standing, leaving));
}

/** Nobody who may not play is asked to. */
export function turnoverAskedOf({ mayPlay, owed }: Standing): Money {
  return mayPlay ? owed : ZERO;
}

export function withdrawableOf(standing: Standing): Money {
  return wholeCentavos(atLeastZero(standing.cash - turnoverAskedOf(standing)));
}

/** The whole balance of someone who may not play, which no minimum and no fee holds back. */
export function isLastOfIt(standing: Standing, amount: Money): boolean {
  return !standing.mayPlay && amount === withdrawableOf(standing);
}
