import { Trans } from "@lingui/react/macro";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import { EmptyState } from "#player/ui/states.tsx";

/** Where a demo's links lead, in place of the outside addresses that an operator would set. */
export function StandInPage({ params: { studio } }: PageProps): ReactNode {
  const back = (
    <Button variant="outline" onClick={() => history.back()}>
      <Trans>Go back</Trans>
    </Button>
  );
  return (
    <Page>
      <Card featured>
        <EmptyState
          icon={<FlaskConical />}
          title={studio ? <Trans>Sandbox studio</Trans> : <Trans>Sandbox contact</Trans>}
          action={back}
        >
          {studio ? (
            <Trans>
              This sandbox stands in for a live stream. On a real site, the link opens the
              operator's own stream.
            </Trans>
          ) : (
            <Trans>
              This sandbox stands in for an outside app. On a real site, the link opens the
              operator's own chat there.
            </Trans>
          )}
        </EmptyState>
      </Card>
    </Page>
  );
}
