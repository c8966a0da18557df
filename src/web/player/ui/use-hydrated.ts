import { useSyncExternalStore } from "react";

const neverChanges = () => (): void => undefined;

/** False on the server and while hydrating; true once the browser has taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
