import { Trans } from "@lingui/react/macro";
import { Landmark } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { ButtonLink } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { DepositForm } from "./deposit-form.tsx";
import { DepositResult } from "./deposit-result.tsx";
import { useDepositMethods } from "./use-deposits.ts";

export function DepositPage(): ReactNode {
  const [query] = useSearchParams();
  const depositId = query.get("deposit");
  return <Page>{depositId ? <DepositResult id={depositId} /> : <NewDeposit />}</Page>;
}

function NewDeposit(): ReactNode {
  return (
    <Loaded query={useDepositMethods()} skeleton={<Skeleton height={420} />}>
      {([method]) => (method ? <DepositForm method={method} /> : <NoMethods />)}
    </Loaded>
  );
}

function NoMethods(): ReactNode {
  const support = (
    <ButtonLink href="/m/service" variant="outline">
      <Trans>Customer service</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Landmark />} title={<Trans>Deposits are closed</Trans>} action={support}>
      <Trans>This site has no deposit method switched on.</Trans>
    </EmptyState>
  );
}
