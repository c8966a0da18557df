import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { OwnBet } from "#contract/sports";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { useCashOut } from "./use-cash-out.ts";

export function CashOut({ bet }: { bet: OwnBet }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [seen, setSeen] = useState<string>();
  const { cashOutOffer } = bet;
  const offer = money(cashOutOffer ?? "0");
  return (
    <>
      {cashOutOffer ? (
        <Button variant="outline" onClick={() => setSeen(cashOutOffer)}>
          {t`Cash out for ${offer}`}
        </Button>
      ) : (
        <small className="muted">{t`No cash-out offer now.`}</small>
      )}
      {seen && (
        <OfferSheet bet={bet} seen={seen} onAccept={setSeen} onClose={() => setSeen(undefined)} />
      )}
    </>
  );
}

interface OfferSheetProps {
  bet: OwnBet;
  /** The offer that the player has agreed to look at. Only this one is ever sent. */
  seen: string;
  onAccept(offer: string): void;
  onClose(): void;
}

function OfferSheet({ bet, seen, onAccept, onClose }: OfferSheetProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const cashingOut = useCashOut(bet.id);
  const present = cashingOut.isPending ? seen : bet.cashOutOffer;
  const [offer, before] = [money(present ?? seen), money(seen)];
  const [stake, payout] = [money(bet.stake), money(bet.possiblePayout)];

  function accept(changed: string): void {
    cashingOut.reset();
    onAccept(changed);
  }

  return (
    <Dialog title={t`Cash out`} placement="bottom" onClose={onClose}>
      <Stack>
        <p className="muted">
          {t`You staked ${stake}, and the bet can pay ${payout}. Cashing out ends it now, however the matches go.`}
        </p>
        {present === null && <p role="status">{t`No cash-out offer now.`}</p>}
        {present !== null && present !== seen && (
          <>
            <p role="status">{t`The offer has changed from ${before} to ${offer}.`}</p>
            <Button variant="outline" onClick={() => accept(present)}>
              {t`Accept the new offer`}
            </Button>
          </>
        )}
        {present === seen && (
          <>
            <RefusalNote error={cashingOut.error} />
            <Button busy={cashingOut.isPending} onClick={() => cashingOut.mutate(seen)}>
              {t`Take ${offer}`}
            </Button>
          </>
        )}
        <Button
          variant="quiet"
          disabled={cashingOut.isPending}
          onClick={onClose}
        >{t`Keep my bet`}</Button>
      </Stack>
    </Dialog>
  );
}
