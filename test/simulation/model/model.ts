import type { Bet } from "./bets.ts";
import type { Deposit, Voucher } from "./deposits.ts";
import { type Member, newMember } from "./member.ts";
import type { Posting } from "./play.ts";
import type { Seat } from "./poker.ts";
import type { Draw, Match, TableRound } from "./results.ts";
import type { Offer } from "./rewards.ts";
import type { Act, Proposal } from "./second-person.ts";
import { openingSettings, type Settings } from "./settings.ts";
import type { Contract, Statement } from "./statements.ts";
import type { Withdrawal } from "./withdrawals.ts";

/** Error codes in the order in which they are checked, each with whether it applies. */
export type Refusals = Record<string, boolean>;

export function firstOf(refusals: Refusals): string | undefined {
  return Object.keys(refusals).find((code) => refusals[code]);
}

export function isRefused(refusals: Refusals): boolean {
  return firstOf(refusals) !== undefined;
}

export const STAFF = ["olga", "otto"] as const;
export type Staff = (typeof STAFF)[number];

/** Steps name a thing by the step that made it, which still holds when others are left out. */
export interface Made {
  step: number;
}

export type Caller = Member | Staff | "visitor";

/** A call that was accepted under a retry key, with its reply. */
export interface KeyedCall extends Made {
  caller: Caller;
  route: string;
  body: Record<string, unknown>;
  key: string;
  value: unknown;
}

/** All that has happened. Most figures are worked out afresh from these lists when asked for. */
export interface Model {
  now: number;
  settings: Settings;
  members: Member[];
  deposits: Deposit[];
  vouchers: Voucher[];
  withdrawals: Withdrawal[];
  transfers: { sender: Member; receiver: Member; amount: bigint; at: number }[];
  bets: Bet[];
  postings: Posting[];
  tableRounds: TableRound[];
  draws: Draw[];
  matches: Match[];
  seats: Seat[];
  offers: Offer[];
  contracts: Contract[];
  statements: Statement[];
  actsAlone: Act[];
  proposals: Proposal[];
  keyedCalls: KeyedCall[];
}

export const OPENING_TIME = Date.parse("2030-01-28T09:00:00+08:00");

/** Whoever has money at the start has brought it from another platform, and owes no turnover on it. */
const OPENING_BALANCE = 75_050_000n;

export function openingModel(): Model {
  const anna = newMember("anna", { isAgent: true });
  const bert = newMember("bert", { isAgent: true, upline: anna });
  const cora = newMember("cora", { upline: bert });
  const dino = newMember("dino", { upline: anna, worth: OPENING_BALANCE });
  const elsa = newMember("elsa", { person: "elsa" });
  const faye = newMember("faye", { inviter: elsa });
  const gina = newMember("gina", { inviter: elsa, person: "elsa" });
  return {
    now: OPENING_TIME,
    settings: openingSettings(),
    members: [anna, bert, cora, dino, elsa, faye, gina],
    deposits: [],
    vouchers: [],
    withdrawals: [],
    transfers: [],
    bets: [],
    postings: [],
    tableRounds: [],
    draws: [],
    matches: [],
    seats: [],
    offers: [],
    contracts: [],
    statements: [],
    actsAlone: [],
    proposals: [],
    keyedCalls: [],
  };
}

export function ownedBy<Thing extends { member: Member }>(
  things: Thing[],
  member: Member,
): Thing[] {
  return things.filter((thing) => thing.member === member);
}
