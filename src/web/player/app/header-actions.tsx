import { Trans, useLingui } from "@lingui/react/macro";
import { Headset, House, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { confirmAndLogOut } from "../session/log-out.ts";
import { HOME } from "../session/navigation.ts";
import { useServiceLink } from "../session/use-service-links.ts";
import { useStatus } from "../session/use-status.ts";
import { ButtonLink, IconButton, IconLink } from "../ui/button.tsx";
import type { HeaderAction } from "../ui/feature.tsx";

const forVisitors = { variant: "outline", size: "small", className: "visitors-only" } as const;

export function HeaderActionButton({ action }: { action: HeaderAction }): ReactNode {
  const { t } = useLingui();
  const serviceLink = useServiceLink();
  const offersTrial = useStatus().info.whitelabel.FREEPLAY3;
  const buttons: Record<HeaderAction, ReactNode> = {
    home: (
      <IconLink href={HOME} label={t`Home`} className="accent">
        <House size={22} />
      </IconLink>
    ),
    service: (
      <IconLink href={serviceLink} label={t`Customer service`} className="accent">
        <Headset size={22} />
      </IconLink>
    ),
    logout: (
      <IconButton label={t`Sign out`} className="accent members-only" onClick={confirmAndLogOut}>
        <LogOut size={22} />
      </IconButton>
    ),
    trial: offersTrial && (
      <ButtonLink href="/m/trail" {...forVisitors}>
        <Trans>Free play</Trans>
      </ButtonLink>
    ),
    login: (
      <ButtonLink href="/m/login" {...forVisitors}>
        <Trans>Login</Trans>
      </ButtonLink>
    ),
    register: (
      <ButtonLink href="/m/register" {...forVisitors}>
        <Trans>Register</Trans>
      </ButtonLink>
    ),
    deposit: (
      <ButtonLink
        href="/m/voucherCenter"
        access="real-member"
        size="small"
        className="members-only"
      >
        <Trans>Deposit</Trans>
      </ButtonLink>
    ),
  };
  return buttons[action];
}
