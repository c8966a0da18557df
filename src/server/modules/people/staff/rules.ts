import type { SignedIn } from "#contract/admin/session";
import { type Permission, permissions, withViews } from "#contract/permissions";
import { findPasswordProblem } from "#maths/account-rules";
import { HOUR, MINUTE } from "#platform/clock";
import type { Account } from "./store.ts";

export const OWNER = "owner";
export const STAFF_USERNAME = /^[a-z][a-z0-9._-]{1,31}$/;

const IDLE_LIMIT = 30 * MINUTE;
export const LONGEST_SESSION = 12 * HOUR;
const SHORTEST_PASSWORD = 12;

export function permissionsOf(role: string, stored: string[]): Permission[] {
  return withViews(role === OWNER ? Object.keys(permissions) : stored);
}

export function isSessionOpen(
  session: { startedAt: Date; lastActiveAt: Date },
  now: Date,
): boolean {
  const age = now.getTime() - session.startedAt.getTime();
  return age < LONGEST_SESSION && now.getTime() - session.lastActiveAt.getTime() < IDLE_LIMIT;
}

export function isStrongPassword(password: string, username: string): boolean {
  return [...password].length >= SHORTEST_PASSWORD && !findPasswordProblem(password, username);
}

export function describeSignedIn(account: Account, mode: "demo" | "live"): SignedIn {
  const { username, role, totpConfirmed } = account;
  const totpStep = mode === "live" && !totpConfirmed ? "set-up-totp" : null;
  return {
    username,
    role,
    permissions: permissionsOf(role, account.permissions),
    hasTotp: totpConfirmed,
    firstStep: account.mustChangePassword ? "change-password" : totpStep,
  };
}
