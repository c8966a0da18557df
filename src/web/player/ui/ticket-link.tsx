import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { RoundDetail } from "../session/use-round.ts";
import { ButtonLink } from "./button.tsx";

export function TicketLink({ round: { gameId, bet } }: { round: RoundDetail }): ReactNode {
  if (!(bet instanceof Object && "issue" in bet)) return null;
  return (
    <ButtonLink href={`/m/lottery/history?tab=tickets&gameId=${gameId}`}>
      <Trans>See my tickets and check the draw</Trans>
    </ButtonLink>
  );
}
