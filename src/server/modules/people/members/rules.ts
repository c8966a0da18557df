import { sql } from "kysely";
import { findPasswordProblem } from "#maths/account-rules";
import { MINUTE, SECOND } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkOperatorRule } from "./operator-rules.ts";
import { refuse } from "./refusals.ts";

/** An account of an import that was undone is `undone`. It stays only because the books name it. */
export const MemberType = { player: 0, topAgent: 1, subAgent: 2, freeTrial: 4, undone: 9 } as const;

export const IDLE_LIMIT = 30 * MINUTE;
/** Activity is written down at most this often, to keep writes off the busy paths. */
const ACTIVITY_STEP = 10 * SECOND;

export function isRealAccount(type: number): boolean {
  return type <= MemberType.subAgent;
}

/** The same, for a query of members. */
export const isRealMember = sql<boolean>`type <= ${MemberType.subAgent}`;

interface SessionState {
  lastActiveAt: Date;
  endedAt: Date | null;
  /** When the account itself ends, as a free trial does. */
  expiresAt: Date | null;
}

export function isSessionOpen(
  { lastActiveAt, endedAt, expiresAt }: SessionState,
  now: Date,
): boolean {
  if (expiresAt && expiresAt <= now) return false;
  return endedAt === null && now.getTime() - lastActiveAt.getTime() < IDLE_LIMIT;
}

export function isActivityDue(lastActiveAt: Date, now: Date): boolean {
  return now.getTime() - lastActiveAt.getTime() >= ACTIVITY_STEP;
}

export function checkNewPassword(
  platform: Platform,
  password: string,
  confirmation: string,
  username: string,
): Refusal | undefined {
  const problem = findPasswordProblem(password, username);
  if (problem) return refuse(`password_${problem}`);
  const mismatch = password === confirmation ? undefined : refuse("password_mismatch");
  return checkOperatorRule(platform, "password", password) ?? mismatch;
}

/** A fixed number of stars, so that the mask does not tell the name's length. */
export function maskName(username: string): string {
  return `${username.slice(0, 1)}****${username.slice(-1)}`;
}
