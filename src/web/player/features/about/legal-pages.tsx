import { Trans } from "@lingui/react/macro";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { LegalPage } from "#contract/content";
import { Card, Page } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { useAgreement, usePrivacyNotice } from "./use-legal-text.ts";

export function AgreementPage(): ReactNode {
  return <LegalText query={useAgreement()} />;
}

export function PrivacyNoticePage(): ReactNode {
  return <LegalText query={usePrivacyNotice()} />;
}

function LegalText({ query }: { query: UseQueryResult<LegalPage> }): ReactNode {
  return (
    <Page>
      <Loaded query={query} skeleton={<Skeleton height={600} />}>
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
