import { Trans } from "@lingui/react/macro";
import { LifeBuoy } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button.tsx";

export function ReportLink({ kind, id }: { kind: "round" | "payment"; id: string }): ReactNode {
  return (
    <ButtonLink href={`/m/report/${kind}/${id}`} access="real-member" variant="quiet">
      <LifeBuoy size={18} />
      <Trans>Report a problem</Trans>
    </ButtonLink>
  );
}
