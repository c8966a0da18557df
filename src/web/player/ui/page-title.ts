import { useLayoutEffect } from "react";
import { create } from "zustand";

export const useTitleOverride = create<string | undefined>(() => undefined);

/** Replaces the route's title in the header, for a page whose title depends on what it shows. */
export function usePageTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    useTitleOverride.setState(title, true);
    return () => useTitleOverride.setState(undefined, true);
  }, [title]);
}
