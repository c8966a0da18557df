import { Trans } from "@lingui/react/macro";
import { Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "#player/ui/button.tsx";
import { EmptyState } from "#player/ui/states.tsx";

export function NoSuchLottery(): ReactNode {
  const centre = (
    <ButtonLink href="/m/lottery">
      <Trans>Choose a lottery</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState
      icon={<Ticket />}
      title={<Trans>This game is not available</Trans>}
      action={centre}
    />
  );
}
