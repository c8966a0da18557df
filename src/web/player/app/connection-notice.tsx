import { Trans } from "@lingui/react/macro";
import { onlineManager } from "@tanstack/react-query";
import { type ReactNode, useSyncExternalStore } from "react";
import styles from "./shell.module.css";
import { useSlowCalls } from "./use-slow-calls.ts";

/** Says when the phone is offline or the server is slow, and notices when a gate has closed. */
export function ConnectionNotice(): ReactNode {
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => navigator.onLine);
  const slowCalls = useSlowCalls();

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
