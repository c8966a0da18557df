import { create } from "zustand";
import type { SessionInfo } from "#contract/session";
import { deviceStorage } from "#shared/storage.ts";

export const SESSION_KEY = "MC_SESSION_INFO";
const FREE_TRIAL_TYPE = 4;

export type UserKind = "visitor" | "member" | "agent" | "free-trial" | "trial";

/** Starts empty, as the server rendered it, so that hydration matches. */
export const useSessionStore = create<{ session: SessionInfo | null }>(() => ({ session: null }));

/** Counts the times that the tab has passed from a member to somebody else. */
export const useHandovers = create<number>(() => 0);

export function useSession(): SessionInfo | null {
  return useSessionStore((state) => state.session);
}

export function currentSession(): SessionInfo | null {
  return useSessionStore.getState().session;
}

export function kindOf(session: SessionInfo | null): UserKind {
  if (!session) return "visitor";
  if (session.type === 0) return "member";
  if (session.type === 1 || session.type === 2) return "agent";
  return session.type === FREE_TRIAL_TYPE ? "free-trial" : "trial";
}

/** Logs every tab in with a reply from the server, or out with null. */
export function setSession(session: SessionInfo | null): void {
  if (session) deviceStorage.write(SESSION_KEY, session);
  else deviceStorage.remove(SESSION_KEY);
  apply(session);
}

export function restoreSession(): void {
  const stored = deviceStorage.read<SessionInfo>(SESSION_KEY);
  apply(typeof stored?.token === "string" ? stored : null);
}

function apply(session: SessionInfo | null): void {
  document.documentElement.toggleAttribute("data-member", session !== null);
  useSessionStore.setState({ session });
}
