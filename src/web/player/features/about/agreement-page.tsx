import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Card, Page } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { useAgreement } from "./use-agreement.ts";

export function AgreementPage(): ReactNode {
  return (
    <Page>
      <Loaded query={useAgreement()} skeleton={<Skeleton height={600} />}>
        {({ version, html }) => (
          <Card>
            <Prose html={html} />
            <small className="muted">
              <Trans>Version {version}</Trans>
            </small>
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
