import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { kindOf, useSession } from "../session/session-store.ts";

/** Trial credits are never called a balance. */
export function BalanceLabel(): ReactNode {
  return kindOf(useSession()).endsWith("trial") ? (
    <Trans>Trial credits</Trans>
  ) : (
    <Trans>Balance</Trans>
  );
}
