import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Offer, Reward } from "#contract/promotions";
import { followsDeposit, offerKindOf } from "#maths/offers/kinds";
import { admit } from "#player/session/admission.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { ApplicationFields } from "./application-fields.tsx";
import styles from "./promotions.module.css";
import { TermsList } from "./terms.tsx";
import { type Application, useJoin } from "./use-reward-actions.ts";
import { useRewards } from "./use-rewards.ts";

interface OfferSheetProps {
  offer: Offer;
  code?: string;
  onClose(): void;
}

/** The whole terms, before anything is joined. */
export function OfferSheet({ offer, code, onClose }: OfferSheetProps): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const [application, setApplication] = useState<Application>({ comment: "", pictures: [] });
  const { terms } = offer;
  const join = useJoin(offer, application, code);
  const chosen = useRewards("current").data?.find(
    (reward) =>
      reward.status === "joined" &&
      [reward.terms, terms].every((each) => each && offerKindOf(each).hasOneChance),
  );

  function goOn({ status }: Reward): void {
    const path =
      status === "joined" && followsDeposit(terms) ? "/m/voucherCenter" : "/m/rewardCenter";
    onClose();
    if (location.pathname !== path) navigate(path);
  }

  async function accept(): Promise<void> {
    if (!admit("real-member", `/m/promotions?offer=${offer.id}`)) return;
    if (chosen && !(await confirmSwitch(chosen.title))) return;
    join.mutate({ switches: chosen !== undefined }, { onSuccess: goOn });
  }

  function confirmSwitch(earlier: string): Promise<boolean> {
    const { title } = offer;
    const message = t`A first deposit earns one offer. You have chosen ${earlier}. Take ${title} instead?`;
    return confirmDialog({ title: t`Switch offers?`, message, confirmLabel: t`Switch` });
  }

  const labels: Record<string, string> = { check_in: t`Check in`, application: t`Apply` };
  const end = offer.endsAt && dateTime(offer.endsAt);
  const footer = (
    <Stack className={styles.footer}>
      <RefusalNote error={join.error} />
      {offer.mayJoin || join.isPending ? (
        <Button wide busy={join.isPending} onClick={accept}>
          {labels[terms.trigger] ?? t`Accept the terms and join`}
        </Button>
      ) : (
        <ButtonLink wide variant="outline" href="/m/rewardCenter">
          <Trans>See my rewards</Trans>
        </ButtonLink>
      )}
    </Stack>
  );
  return (
    <Dialog title={offer.title} placement="bottom" onClose={onClose} footer={footer}>
      <Stack tabIndex={0}>
        <Prose html={offer.html} />
        <TermsList terms={terms} />
        {end && <p className="muted">{t`Open until ${end}.`}</p>}
        {terms.trigger === "application" && offer.mayJoin && (
          <ApplicationFields value={application} onChange={setApplication} />
        )}
      </Stack>
    </Dialog>
  );
}
