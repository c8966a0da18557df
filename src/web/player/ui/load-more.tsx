import { Trans } from "@lingui/react/macro";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { errorMessage } from "#shared/i18n.ts";
import { Button } from "./button.tsx";
import styles from "./load-more.module.css";

// 300 px below the screen, and any distance above it, since a fling can pass the end of the list.
const WATCHED_AREA = "100000px 0px 300px";
const LOAD_THROTTLE = 1_000;

/** Fetches the next page as the end of a list comes near, at most once a second. */
export function LoadMore({ query }: { query: UseInfiniteQueryResult<unknown> }): ReactNode {
  const { hasNextPage, isFetching, isFetchNextPageError, error, fetchNextPage } = query;
  const end = useRef<HTMLDivElement>(null);
  const lastLoadAt = useRef(0);
  const mayLoad = hasNextPage && !isFetching && !isFetchNextPageError;

  useEffect(() => {
    if (!mayLoad || !end.current) return;
    let timer: number | undefined;
    const load = (): void => {
      lastLoadAt.current = Date.now();
      void fetchNextPage();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        if (timer || !entries.some((entry) => entry.isIntersecting)) return;
        // A hugely negative delay wraps round to a long one.
        timer = window.setTimeout(
          load,
          Math.max(lastLoadAt.current + LOAD_THROTTLE - Date.now(), 0),
        );
      },
      { rootMargin: WATCHED_AREA },
    );
    observer.observe(end.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [mayLoad, fetchNextPage]);

  if (!hasNextPage) return null;
  return (
    <div ref={end} className={styles.end}>
      {isFetchNextPageError && <p role="alert">{errorMessage(error)}</p>}
      <Button variant="quiet" busy={isFetching} onClick={() => fetchNextPage()}>
        {isFetchNextPageError ? <Trans>Retry</Trans> : <Trans>Load more</Trans>}
      </Button>
    </div>
  );
}
