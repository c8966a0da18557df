import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { LegalDocument } from "#contract/legal";
import { useAcceptance, useUnaccepted } from "#player/session/use-unaccepted.ts";
import { Button } from "#player/ui/button.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";

/** Accepts the version that is on the page, for a member who has yet to. */
export function AcceptButton(shown: { document: LegalDocument; version: string }): ReactNode {
  const { mutate, isPending, error } = useAcceptance();
  if (!useUnaccepted().some(({ document }) => document === shown.document)) return null;
  return (
    <>
      <RefusalNote error={error} />
      <Button wide busy={isPending} onClick={() => mutate([shown])}>
        <Trans>I accept</Trans>
      </Button>
    </>
  );
}
