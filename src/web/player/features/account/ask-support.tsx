import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { ButtonLink } from "#player/ui/button.tsx";
import styles from "./account.module.css";

export function AskSupport({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <p className={styles.note}>{children}</p>
      <ButtonLink href="/m/service" variant="outline" wide>
        <Trans>Customer service</Trans>
      </ButtonLink>
    </>
  );
}
