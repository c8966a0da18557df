import { msg } from "@lingui/core/macro";
import type { QueryClient } from "@tanstack/react-query";
import { sendWithCredentials } from "#shared/api.ts";
import { i18n } from "#shared/i18n.ts";
import { deviceStorage, tabStorage } from "#shared/storage.ts";
import { toast } from "../ui/toast-store.ts";
import { useChosenLanguage } from "./chosen-language.ts";
import { askToLogIn, closeLoginPrompt, useLoginPrompt } from "./login-prompt.ts";
import {
  currentSession,
  kindOf,
  restoreSession,
  SESSION_KEY,
  setSession,
  useHandovers,
  useSessionStore,
} from "./session-store.ts";
import { memberQuery } from "./use-member.ts";

let typedOn: string | undefined;
let isArriving: () => boolean;
let lastExpiry: { token: string; resumes: Promise<boolean> } | undefined;

/** Ties the session to the API client, the query cache and the other tabs. */
export function watchSession(queryClient: QueryClient): void {
  isArriving = () => !queryClient.getQueryData(memberQuery.queryKey);
  sendWithCredentials({
    token: () => currentSession()?.token,
    language: useChosenLanguage.getState,
    onExpired,
  });

  addEventListener("input", () => {
    typedOn = location.pathname;
  });
  addEventListener("storage", ({ key }) => {
    if (key === SESSION_KEY || key === null) restoreSession();
  });

  let cachedFor = currentSession()?.userName;
  let wasTrial = isTrial();
  const followSession = (): void => {
    const userName = currentSession()?.userName;
    // The page behind the login modal keeps its data, for the same player to carry on.
    const isWaiting = !userName && useLoginPrompt.getState().showLogin;
    if (isWaiting || userName === cachedFor) return;
    // Someone who registers from the trial is the same person, and keeps what they were doing.
    if (cachedFor && !(wasTrial && userName)) handOver();
    if (userName) deviceStorage.removeAll("smsStep.");
    cachedFor = userName;
    wasTrial = isTrial();
    // After React has taken away the pages that the new user may not see.
    setTimeout(() => forgetMemberData(queryClient));
  };
  useLoginPrompt.subscribe(followSession);
  useSessionStore.subscribe(({ session }) => {
    if (session) closeLoginPrompt();
    followSession();
  });
}

function isTrial(): boolean {
  return kindOf(currentSession()) === "free-trial";
}

/** Drops what the last member typed or left open. */
function handOver(): void {
  // A lapsed session may have a money call open, whose key its owner will need again.
  if (currentSession()) tabStorage.removeAll();
  deviceStorage.removeAll("smsStep.");
  useHandovers.setState((count) => count + 1, true);
}

/** Keys that start with "site" hold what any visitor may see; all others belong to the member. */
function forgetMemberData(queryClient: QueryClient): void {
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "site" });
  void queryClient.invalidateQueries({ queryKey: ["site"] });
}

/** Every call that was sent with the lapsed token shares one answer. */
async function onExpired(token: string, method: string): Promise<boolean> {
  const session = currentSession();
  if (session?.token === token) {
    const hasWork = method !== "GET" || typedOn === location.pathname;
    lastExpiry = { token, resumes: endSession(session.userName, hasWork) };
  }
  return lastExpiry?.token === token && lastExpiry.resumes;
}

/** An action or a half-filled form waits behind the login modal. A page that was only read goes to login. */
async function endSession(userName: string, hasWork: boolean): Promise<boolean> {
  const loggedIn = hasWork && askToLogIn();
  setSession(null);
  // A remembered member who has just arrived is logged in again, unasked.
  if (!(isArriving() && deviceStorage.read("autoLogin") === 1)) {
    toast.info(i18n._(msg`The account has been logged out, please log in again.`), toast.SHORT);
  }
  return (await loggedIn) && currentSession()?.userName === userName;
}
