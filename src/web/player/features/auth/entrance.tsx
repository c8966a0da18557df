import type { ReactNode } from "react";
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
