import { msg } from "@lingui/core/macro";
import { navigate } from "wouter/use-browser-location";
import { i18n } from "#shared/i18n.ts";
import { confirmDialog } from "../ui/confirm-store.ts";
import { toast } from "../ui/toast-store.ts";
import { loginPath, thenTo } from "./navigation.ts";
import { currentSession, kindOf, type UserKind } from "./session-store.ts";

/**
 * - member: anyone logged in.
 * - registered: not the free trial, which is invited to register.
 * - real-member: only a real account.
 */
export type PageAccess = "member" | "registered" | "real-member";

export function isAdmitted(kind: UserKind, access: PageAccess | undefined): boolean {
  if (!access) return true;
  if (kind === "visitor") return false;
  if (kind === "free-trial") return access === "member";
  return kind !== "trial" || access !== "real-member";
}

/** Says whether the user may go on. If not, it sends a visitor to login and tells a trial user why. */
export function admit(access: PageAccess, returnTo?: string): boolean {
  const kind = kindOf(currentSession());
  if (isAdmitted(kind, access)) return true;
  if (kind === "visitor") navigate(loginPath(returnTo));
  else explainRefusal(kind, returnTo);
  return false;
}

export function explainRefusal(kind: UserKind, returnTo?: string): void {
  if (kind === "free-trial") void offerRegistration(thenTo(returnTo));
  else toast.info(i18n._(msg`Please login an actual account to use this function`), toast.SHORT);
}

async function offerRegistration(query: string): Promise<void> {
  const wantsTo = await confirmDialog({
    title: i18n._(msg`Free trial`),
    message: i18n._(msg`This is not available in the free trial. Register to use it.`),
    confirmLabel: i18n._(msg`Register now`),
  });
  if (wantsTo) navigate(`/m/register${query}`);
}
