import { Trans } from "@lingui/react/macro";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { LegalPage } from "#contract/content";
import type { LegalDocument } from "#contract/legal";
import { Card, Page } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { AcceptButton } from "./accept-button.tsx";
import { useAgreement, usePrivacyNotice } from "./use-legal-text.ts";

export function AgreementPage(): ReactNode {
  return <LegalText document="terms" query={useAgreement()} />;
}

export function PrivacyNoticePage(): ReactNode {
  return <LegalText document="privacy" query={usePrivacyNotice()} />;
}

interface LegalTextProps {
  document: LegalDocument;
  query: UseQueryResult<LegalPage>;
}

function LegalText({ document, query }: LegalTextProps): ReactNode {
  return (
    <Page>
      <Loaded query={query} skeleton={<Skeleton height={600} />}>
        {({ version, html }) => (
          <Card>
            <Prose html={html} />
            <small className="muted">
              <Trans>Version {version}</Trans>
            </small>
            <AcceptButton document={document} version={version} />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
