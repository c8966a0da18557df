import { useDeferredValue, useSyncExternalStore } from "react";

const neverChanges = () => (): void => undefined;

/** False on the server and while hydrating; true once the browser has taken over. */
export function useHydrated(): boolean {
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  // Deferred, so that all that it reveals is not rendered in one long task.
  return useDeferredValue(isInBrowser);
}
