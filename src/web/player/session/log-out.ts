import { msg } from "@lingui/core/macro";
import { navigate } from "wouter/use-browser-location";
import type { logOut } from "#contract/session";
import { api } from "#shared/api.ts";
import { i18n } from "#shared/i18n.ts";
import { deviceStorage, tabStorage } from "#shared/storage.ts";
import { confirmDialog } from "../ui/confirm-store.ts";
import { toast } from "../ui/toast-store.ts";
import { HOME } from "./navigation.ts";
import { currentSession, setSession } from "./session-store.ts";

export async function confirmAndLogOut(): Promise<void> {
  const isSure = await confirmDialog({
    title: i18n._(msg`Sign out`),
    message: i18n._(msg`Are you sure you want to sign out?`),
    confirmLabel: i18n._(msg`Sign out`),
  });
  if (isSure) await logOutThisDevice();
}

/** The device forgets the session first, so that it is logged out even if the call fails. */
async function logOutThisDevice(): Promise<void> {
  const headers = { authorization: `Bearer ${currentSession()?.token}` };
  const hideLoading = toast.loading(i18n._(msg`Signing out…`));
  leaveAsVisitor();
  await api<typeof logOut>("DELETE /wps/session/logout", { headers }).catch(() => undefined);
  hideLoading();
}

/** Goes home, and clears what every tab of this device knows about the member. */
export function leaveAsVisitor(): void {
  navigate(HOME);
  setSession(null);
  tabStorage.removeAll();
  for (const key of ["trialName", "memberInfo"]) deviceStorage.remove(key);
  deviceStorage.write("autoLogin", 0);
}
