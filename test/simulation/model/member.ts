import { atLeastZero } from "./money.ts";
import type { Limit, LimitName, Sitting } from "./protection.ts";
import type { Reward } from "./rewards.ts";
import { forEachGroup, type Group } from "./settings.ts";
import type { Owing } from "./staked-once.ts";

export type Freeze = "withdrawals" | "bonuses" | "transfers";

export interface PayoutAccount {
  step: number;
  id: string;
  method: "gcash-payout" | "maya-payout";
  holder: string;
  /** The provider turns down whatever is sent to it. */
  isFaulty: boolean;
  isRemoved: boolean;
}

export interface Member {
  name: string;
  /** Accounts of one person share a payout account, which links them. */
  person: string;
  /** Cash less debt. Nobody has both, since any cash repays the debt at once. */
  worth: bigint;
  bonus: bigint;
  owing: Owing[];
  frozen: Set<Freeze>;

  legalName: string;
  isVerified: boolean;
  accounts: PayoutAccount[];
  accountAddedAt?: number;

  /** Counts logins. Undefined while logged out. */
  login?: number;
  isClosed: boolean;
  isRestricted: boolean;
  break?: { kind: "time_out" | "exclusion"; until: number };
  limits: Map<LimitName, Limit>;
  sitting?: Sitting;
  lastSpinAt?: number;
  vendorSession?: { user: string; token: string; until: number };

  rewards: Reward[];
  rewardedLevels: Set<string>;
  rebateClaimed: bigint;
  inviter?: Member;
  hasRewardedInviter: boolean;

  isAgent: boolean;
  upline?: Member;
  rates: Record<Group, number>;
}

export function newMember(name: string, particulars: Partial<Member>): Member {
  return {
    name,
    person: name,
    worth: 0n,
    bonus: 0n,
    owing: [],
    frozen: new Set(),
    legalName: `${name} Santos`,
    isVerified: true,
    accounts: [],
    login: 0,
    isClosed: false,
    isRestricted: false,
    limits: new Map(),
    rewards: [],
    rewardedLevels: new Set(),
    rebateClaimed: 0n,
    hasRewardedInviter: false,
    isAgent: false,
    rates: forEachGroup(() => 0),
    ...particulars,
  };
}

export function cashOf({ worth }: Member): bigint {
  return atLeastZero(worth);
}

export function debtOf({ worth }: Member): bigint {
  return atLeastZero(-worth);
}

export function balanceOf(member: Member): bigint {
  return cashOf(member) + member.bonus;
}
