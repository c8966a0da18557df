import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as passwordsContract from "#contract/passwords";
import type * as sandboxAccountsContract from "#contract/sandbox-accounts";
import type * as sessionContract from "#contract/session";
import { currentSession, setSession } from "#player/session/session-store.ts";
import { api } from "#shared/api.ts";

export function resetPassword(
  body: BodyOf<typeof passwordsContract.resetPassword>,
): Promise<ReplyOf<typeof passwordsContract.resetPassword>> {
  return api<typeof passwordsContract.resetPassword>("PUT /wps/member/password/reset", {
    body,
    encrypted: true,
  });
}

export function logIn(
  body: BodyOf<typeof sessionContract.logIn>,
): Promise<ReplyOf<typeof sessionContract.logIn>> {
  return api<typeof sessionContract.logIn>("POST /wps/session/login", { body, encrypted: true });
}

export function forgetLogin(): Promise<ReplyOf<typeof sessionContract.forgetLogin>> {
  return api<typeof sessionContract.forgetLogin>("DELETE /wps/session/remembered");
}

export function signInToSandbox(
  body: BodyOf<typeof sandboxAccountsContract.signInToSandbox>,
): Promise<ReplyOf<typeof sandboxAccountsContract.signInToSandbox>> {
  return api<typeof sandboxAccountsContract.signInToSandbox>("POST /sandbox/identity/social", {
    body,
  });
}

/** The device forgets the session even if the call fails. */
export async function endOwnSession(): Promise<void> {
  const headers = { authorization: `Bearer ${currentSession()?.token}` };
  setSession(null);
  await api<typeof sessionContract.logOut>("DELETE /wps/session/logout", { headers }).catch(
    () => undefined,
  );
}
