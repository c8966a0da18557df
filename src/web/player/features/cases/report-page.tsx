import { Trans, useLingui } from "@lingui/react/macro";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { TextForm } from "./text-form.tsx";
import { useOpenCase } from "./use-cases.ts";

export function ReportPage({ params: { kind: named, reference = "" } }: PageProps): ReactNode {
  const { t } = useLingui();
  const open = useOpenCase();
  const kind = named === "payment" ? "payment" : "round";
  const caseNumber = open.data?.caseNumber;

  if (caseNumber) {
    const follow = (
      <ButtonLink href="/m/feedback" replace>
        <Trans>See my cases</Trans>
      </ButtonLink>
    );
    return (
      <Page>
        <EmptyState icon={<Check />} title={t`Case ${caseNumber} is open`} action={follow}>
          <Trans>We will tell you in your inbox when we reply.</Trans>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page>
      <Card
        title={kind === "round" ? t`Round ${reference}` : t`Payment ${reference}`}
        style={{ overflowWrap: "anywhere" }}
      >
        <TextForm
          label={t`What went wrong?`}
          hint={t`We can see its details already.`}
          send={(text) => open.mutateAsync({ kind, reference, text })}
        />
      </Card>
    </Page>
  );
}
