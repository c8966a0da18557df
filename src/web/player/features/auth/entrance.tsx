import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { pathAfterLogin } from "#player/session/navigation.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Page } from "#player/ui/layout.tsx";
import { Logo } from "#player/ui/logo.tsx";
import styles from "./auth.module.css";

/** The frame of the account pages: the brand above the form. */
export function Entrance({ lead, children }: { lead: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Page className={styles.entrance}>
      <div className={styles.hero}>
        <Logo brand={useStatus().info.brand} large />
        <p>{lead}</p>
      </div>
      {children}
    </Page>
  );
}

/** Moves on once there is a session. Someone who came here from a free trial may stay. */
export function useLeaveWhenLoggedIn(): void {
  const session = useSession();
  const [tokenOnArrival] = useState(session?.token);
  const mayStay =
    !session || (kindOf(session).endsWith("trial") && session.token === tokenOnArrival);
  useEffect(() => {
    if (!mayStay) navigate(pathAfterLogin(), { replace: true });
  }, [mayStay]);
}
