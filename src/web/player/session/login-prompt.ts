import { create } from "zustand";
import { useSessionStore } from "./session-store.ts";

/** While `showLogin` is set, the login modal is open and the page behind it stays as it is. */
export const useLoginPrompt = create<{ showLogin: boolean }>(() => ({ showLogin: false }));

/** Opens the login modal, and resolves when it closes: true if the player has logged in. */
export function askToLogIn(): Promise<boolean> {
  useLoginPrompt.setState({ showLogin: true });
  return new Promise((resolve) => {
    const stopWaiting = useLoginPrompt.subscribe(() => {
      if (useLoginPrompt.getState().showLogin) return;
      stopWaiting();
      resolve(useSessionStore.getState().session !== null);
    });
  });
}

/** For the modal's close button. Logging in closes it too. */
export function closeLoginPrompt(): void {
  useLoginPrompt.setState({ showLogin: false });
}
