import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { readAgreement } from "#contract/content";
import { Card, Page } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { api } from "#shared/api.ts";

const agreementQuery = {
  queryKey: ["site", "agreement"],
  queryFn: () => api<typeof readAgreement>("GET /wps/relay/agreement"),
};

export function AgreementPage(): ReactNode {
  return (
    <Page>
      <Loaded query={useQuery(agreementQuery)} skeleton={<Skeleton height={600} />}>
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
