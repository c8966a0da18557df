import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { ButtonLink } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { Page } from "#player/ui/layout.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { DepositDetails } from "./deposit-result.tsx";
import { Outcome } from "./outcome.tsx";
import { useDeposit, useDepositStatus } from "./use-deposits.ts";

/** A wallet's app often returns to another browser, which has no session. That one sees the status alone. */
export function ReturnPage({ params: { id = "" } }: PageProps): ReactNode {
  const own = useDeposit(id);
  if (own.isLoading)
    return (
      <Page>
        <Skeleton height={420} />
      </Page>
    );
  return <Page>{own.data ? <DepositDetails deposit={own.data} /> : <StatusAlone id={id} />}</Page>;
}

function StatusAlone({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useDepositStatus(id)}>
      {({ status }) => (
        <>
          <Outcome status={status} />
          <ButtonLink size="large" href={`/m/voucherCenter?deposit=${id}`}>
            <Trans>Log in for the details</Trans>
          </ButtonLink>
        </>
      )}
    </Loaded>
  );
}
