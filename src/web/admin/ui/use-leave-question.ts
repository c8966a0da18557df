import { useEffect } from "react";

const QUESTION = "What you changed here is not saved. Leave without saving it?";

/** Asks before a link, Back, a reload or closing the tab would drop unsaved changes. */
export function useLeaveQuestion(hasChanges: () => boolean): void {
  useEffect(() => {
    const stop = new AbortController();

    function askBeforeUnload(event: Event): void {
      if (hasChanges()) event.preventDefault();
    }

    function askBeforeOtherPage(event: NavigateEvent): void {
      const { sameDocument, url } = event.destination;
      const isLeaving = sameDocument && new URL(url).pathname !== location.pathname;
      if (!isLeaving || event.defaultPrevented || !hasChanges()) return;
      if (!confirm(QUESTION)) event.preventDefault();
    }

    addEventListener("beforeunload", askBeforeUnload, stop);
    window.navigation?.addEventListener("navigate", askBeforeOtherPage, stop);
    return () => stop.abort();
  }, [hasChanges]);
}
