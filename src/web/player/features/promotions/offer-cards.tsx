import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import {
  CalendarCheck,
  Cherry,
  Gift,
  HandCoins,
  type LucideIcon,
  Ticket,
  Wallet,
} from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { findOfferByCode, Offer, Terms } from "#contract/promotions";
import { admit } from "#player/session/admission.ts";
import { Button } from "#player/ui/button.tsx";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { api } from "#shared/api.ts";
import { errorMessage } from "#shared/i18n.ts";
import { OfferSheet } from "./offer-sheet.tsx";
import styles from "./promotions.module.css";
import { Headline, StatusTag } from "./terms.tsx";

const icons: Partial<Record<Terms["trigger"], LucideIcon>> = {
  first_deposit: Wallet,
  reload: Wallet,
  cashback: HandCoins,
  check_in: CalendarCheck,
};

export function OfferCards({ offers }: { offers: Offer[] }): ReactNode {
  const [openedId, setOpenedId] = useState<string>();
  const opened = offers.find(({ id }) => id === openedId);
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} onOpen={() => setOpenedId(offer.id)} />
      ))}
      {opened && <OfferSheet offer={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}

function OfferCard({ offer, onOpen }: { offer: Offer; onOpen(): void }): ReactNode {
  const { terms, status } = offer;
  const { turnover } = terms;
  const Icon = terms.reward === "spins" ? Cherry : (icons[terms.trigger] ?? Gift);
  return (
    <button type="button" className={styles.offer} onClick={onOpen}>
      <ContentPicture url={offer.imageUrl} />
      <span className={styles.medal}>
        <Icon size={26} />
      </span>
      <span className={styles.summary}>
        {offer.title}
        <strong>
          <Headline terms={terms} />
        </strong>
        <small>
          <Plural
            value={turnover}
            _0="No turnover"
            one="Stake it once to keep it"
            other="Stake it # times to keep it"
          />
        </small>
      </span>
      {status && !offer.mayJoin && <StatusTag status={status} />}
    </button>
  );
}

export function CodeForm(): ReactNode {
  const { t } = useLingui();
  const [code, setCode] = useState("");
  const search = useMutation({
    mutationFn: () =>
      api<typeof findOfferByCode>("GET /wps/relay/promotions/code", { query: { code } }),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (admit("real-member")) search.mutate();
  }

  return (
    <>
      <Form onSubmit={submit}>
        <TextField
          label={t`Promo code`}
          leading={<Ticket size={20} />}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={64}
          error={search.error ? errorMessage(search.error) : undefined}
          value={code}
          onChange={(event) => setCode(event.target.value)}
          trailing={
            <Button type="submit" size="small" variant="quiet" busy={search.isPending}>
              <Trans>Check</Trans>
            </Button>
          }
        />
      </Form>
      {search.data && <OfferSheet offer={search.data} code={code} onClose={search.reset} />}
    </>
  );
}
