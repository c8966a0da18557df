import { useLingui } from "@lingui/react/macro";
import { Gift } from "lucide-react";
import { type ReactNode, useState } from "react";
import { followsDeposit } from "#maths/offers/kinds";
import { List, Row } from "#player/ui/list.tsx";
import { OfferSheet } from "./offer-sheet.tsx";
import { Headline, StatusTag } from "./terms.tsx";
import { useAwaitedOffers } from "./use-rewards.ts";

/** No bonus is ever chosen for the player. */
export function DepositOffers(): ReactNode {
  const { t } = useLingui();
  const [openedId, setOpenedId] = useState<string>();
  const offers = useAwaitedOffers().filter(
    ({ terms, mayJoin, status }) => followsDeposit(terms) && (mayJoin || status === "joined"),
  );
  const opened = offers.find(({ id }) => id === openedId);
  if (offers.length === 0) return null;
  return (
    <>
      <List>
        {offers.map(({ id, title, terms, status }) => (
          <Row
            key={id}
            icon={<Gift />}
            title={title}
            detail={<Headline terms={terms} />}
            end={status === "joined" ? <StatusTag status={status} /> : t`Optional`}
            onClick={() => setOpenedId(id)}
          />
        ))}
      </List>
      {opened && <OfferSheet offer={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}
