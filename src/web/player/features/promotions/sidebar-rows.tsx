import { Trans, useLingui } from "@lingui/react/macro";
import { Gift, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { admit } from "#player/session/admission.ts";
import { useMayInvite } from "#player/session/use-may-invite.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { Row } from "#player/ui/list.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { Invitation } from "./invitation.tsx";
import { useReferrals } from "./use-rewards.ts";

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
