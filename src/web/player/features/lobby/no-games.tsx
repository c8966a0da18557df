import { Trans } from "@lingui/react/macro";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "#player/ui/states.tsx";

export function NoGames({ action }: { action?: ReactNode }): ReactNode {
  return (
    <EmptyState icon={<Dices />} title={<Trans>No games here</Trans>} action={action}>
      <Trans>This site offers no games of this kind.</Trans>
    </EmptyState>
  );
}
