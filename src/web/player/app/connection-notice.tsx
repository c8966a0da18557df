import { Trans } from "@lingui/react/macro";
import { onlineManager, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { watchCalls } from "#shared/api.ts";
import { statusQuery } from "../session/use-status.ts";
import styles from "./shell.module.css";

/** Says when the phone is offline or the server is slow, and notices when a gate has closed. */
export function ConnectionNotice(): ReactNode {
  const queryClient = useQueryClient();
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => navigator.onLine);
  const [slowCalls, onSlowCalls] = useState(0);

  useEffect(() => {
    const { queryKey } = statusQuery;
    // The manager starts out online, and would not refetch for a page that was opened offline.
    onlineManager.setOnline(navigator.onLine);
    watchCalls({
      onSlowCalls,
      onClosed: () => void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false }),
    });
  }, [queryClient]);

  return (
    <div aria-live="polite">
      {(!isOnline || slowCalls > 0) && (
        <p className={styles.connection}>
          {isOnline ? (
            <Trans>Slow connection. Still trying…</Trans>
          ) : (
            <Trans>No internet connection</Trans>
          )}
        </p>
      )}
    </div>
  );
}
