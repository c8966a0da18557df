import { msg } from "@lingui/core/macro";
import type { QueryClient } from "@tanstack/react-query";
import { sendWithCredentials } from "#shared/api.ts";
import { i18n } from "#shared/i18n.ts";
import { toast } from "../ui/toast-store.ts";
import { askToLogIn, closeLoginPrompt, useLoginPrompt } from "./login-prompt.ts";
import {
  currentSession,
  restoreSession,
  SESSION_KEY,
  setSession,
  useSessionStore,
} from "./session-store.ts";

/** Ties the session to the API client, the query cache and the other tabs. */
export function watchSession(queryClient: QueryClient): void {
  sendWithCredentials({ token: () => currentSession()?.token, onExpired });

  addEventListener("storage", ({ key }) => {
    if (key === SESSION_KEY || key === null) restoreSession();
  });

  let cachedFor = currentSession()?.userName;
  const followSession = (): void => {
    const userName = currentSession()?.userName;
    // The page behind the login modal keeps its data, for the same player to carry on.
    const isWaiting = !userName && useLoginPrompt.getState().showLogin;
    if (isWaiting || userName === cachedFor) return;
    cachedFor = userName;
    // After React has taken away the pages that the new user may not see.
    setTimeout(() => forgetMemberData(queryClient));
  };
  useLoginPrompt.subscribe(followSession);
  useSessionStore.subscribe(({ session }) => {
    if (session) closeLoginPrompt();
    followSession();
  });
}

/** Keys that start with "site" hold what any visitor may see; all others belong to the member. */
function forgetMemberData(queryClient: QueryClient): void {
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "site" });
  void queryClient.invalidateQueries({ queryKey: ["site"] });
}

/** An interrupted action waits behind the login modal. A page that was only reading goes to login. */
async function onExpired(token: string, method: string): Promise<boolean> {
  const expired = currentSession();
  if (expired?.token !== token) return false;
  const loggedIn = method === "GET" ? undefined : askToLogIn();
  setSession(null);
  toast.info(i18n._(msg`The account has been logged out, please log in again.`), toast.SHORT);
  return (await loggedIn) === true && currentSession()?.userName === expired.userName;
}
