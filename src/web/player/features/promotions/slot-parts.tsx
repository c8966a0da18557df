import { Trans, useLingui } from "@lingui/react/macro";
import { Gift, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { followsDeposit } from "#maths/triggers";
import { admit } from "#player/session/admission.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useMayInvite } from "#player/session/use-may-invite.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { ClubProgress } from "./club-card.tsx";
import { Invitation } from "./invitation.tsx";
import { OfferSheet } from "./offer-sheet.tsx";
import styles from "./promotions.module.css";
import { Headline, StatusTag } from "./terms.tsx";
import { useClub, useOffers, useReferrals, useRewards } from "./use-rewards.ts";

export function SidebarRows(): ReactNode {
  const { t } = useLingui();
  const { popup } = useStatus().info.referral;
  const mayInvite = useMayInvite();
  const [isInviting, setInviting] = useState(false);
  const target = popup
    ? { onClick: () => setInviting(admit("real-member", "/m/inviteFriends")) }
    : { href: "/m/inviteFriends", access: "real-member" as const };
  return (
    <>
      {mayInvite && <Row icon={<Users />} title={t`Invite friends`} {...target} />}
      <Row icon={<Gift />} title={t`Reward centre`} href="/m/rewardCenter" access="real-member" />
      {isInviting && (
        <li>
          <InvitePopup onClose={() => setInviting(false)} />
        </li>
      )}
    </>
  );
}

function InvitePopup({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui();
  return (
    <Dialog title={t`Invite friends`} onClose={onClose}>
      <Stack>
        <Loaded query={useReferrals()}>
          {(referrals) => <Invitation referrals={referrals} />}
        </Loaded>
        <ButtonLink href="/m/inviteFriends" variant="quiet">
          <Trans>See my friends</Trans>
        </ButtonLink>
      </Stack>
    </Dialog>
  );
}

export function MemberClub(): ReactNode {
  const club = useClub().data;
  if (!club?.levels.length) return null;
  return (
    <SiteLink href="/m/rewardCenter" className={styles.club}>
      <ClubProgress club={club} />
    </SiteLink>
  );
}

/** No bonus is ever chosen for the player. */
export function DepositOffers(): ReactNode {
  const { t } = useLingui();
  const [openedId, setOpenedId] = useState<string>();
  const offers = (useOffers().data ?? []).filter(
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

export function FreeSpins(): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const bonus = useRewards("current").data?.find(
    ({ spinsLeft, isQueued, terms }) =>
      spinsLeft > 0 && !isQueued && location.pathname === `/m/play/${terms?.gameId}`,
  );
  if (!bonus?.terms) return null;
  const [count, stake] = [bonus.spinsLeft, money(bonus.terms.amount)];
  return <p className={styles.freeSpins}>{t`Spins at ${stake} are free: ${count} left`}</p>;
}
