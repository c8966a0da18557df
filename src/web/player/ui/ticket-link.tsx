import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { RoundDetail } from "../session/use-round.ts";
import { ButtonLink } from "./button.tsx";

export function TicketLink({ round: { gameId, bet, outcome } }: { round: RoundDetail }): ReactNode {
  if (bet instanceof Object && "pokerTable" in bet) {
    return (
      <ButtonLink href={`/m/play/${gameId}?sheet=hands`}>
        <Trans>Check my hands</Trans>
      </ButtonLink>
    );
  }
  if (bet instanceof Object && "legCount" in bet) {
    return (
      <ButtonLink href={`/m/sports?view=bets&show=${outcome === null ? "open" : "settled"}`}>
        <Trans>See my sports bets</Trans>
      </ButtonLink>
    );
  }
  if (!(bet instanceof Object && "issue" in bet)) return null;
  return (
    <ButtonLink href={`/m/lottery/history?tab=tickets&gameId=${gameId}`}>
      <Trans>See my tickets and check the draw</Trans>
    </ButtonLink>
  );
}
