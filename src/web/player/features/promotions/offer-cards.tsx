import { Plural, Trans } from "@lingui/react/macro";
import { CalendarCheck, Cherry, Gift, HandCoins, type LucideIcon, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Offer, Terms } from "#contract/promotions";
import { ContentPicture } from "#player/ui/content-picture.tsx";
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
  // In the address, so that a visitor comes back to the offer after logging in.
  const [query, setQuery] = useSearchParams();
  const openedId = query.get("offer");
  const setOpenedId = (offer: string | undefined): void =>
    setQuery(offer ? { offer } : {}, { replace: true });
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
        <span className={styles.between}>
          {offer.title}
          {status && !offer.mayJoin && <StatusTag status={status} />}
        </span>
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
        {status && offer.mayJoin && (
          <small className={styles.between}>
            <Trans>Last time</Trans> <StatusTag status={status} />
          </small>
        )}
      </span>
    </button>
  );
}
