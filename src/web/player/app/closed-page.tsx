import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { DoorClosed, Headset, MapPinOff, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormat } from "../session/use-format.ts";
import { useServiceLink } from "../session/use-service-links.ts";
import { statusQuery, useStatus } from "../session/use-status.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Card, Fact, Facts, Stack } from "../ui/layout.tsx";
import { Logo } from "../ui/logo.tsx";
import { SiteLink } from "../ui/site-link.tsx";
import { EmptyState } from "../ui/states.tsx";
import { toast } from "../ui/toast-store.ts";
import styles from "./closed-page.module.css";

/** Stands in for every page but the always-open ones, for whoever the site is closed to. */
export function ClosedPage(): ReactNode {
  const { status, maintenance, info } = useStatus();
  if (status === 1 && !maintenance) return <NotOpen />;
  return (
    <div className={styles.closed}>
      <h1>
        <Logo brand={info.brand} large />
      </h1>
      {status === 1 ? <Maintenance /> : <Restricted />}
      <Stack>
        <RetryButton />
        <ButtonLink href={useServiceLink()} variant="outline">
          <Headset size={20} />
          <Trans>Customer service</Trans>
        </ButtonLink>
        <ButtonLink href="/m/saferPlay" access="member" variant="quiet">
          <Trans>Take a break or self-exclude</Trans>
        </ButtonLink>
      </Stack>
      {status === 2 && (
        <SiteLink href="https://db-ip.com" className={styles.credit}>
          <Trans>IP Geolocation by DB-IP</Trans>
        </SiteLink>
      )}
    </div>
  );
}

function NotOpen(): ReactNode {
  return (
    <div className={styles.closed}>
      <h1>
        <Logo brand={useStatus().info.brand} large />
      </h1>
      <EmptyState icon={<DoorClosed />} title={<Trans>We are not open yet</Trans>}>
        <Trans>This page opens by itself as soon as we do.</Trans>
      </EmptyState>
      <Stack>
        <ButtonLink href={useServiceLink()} variant="outline">
          <Headset size={20} />
          <Trans>Customer service</Trans>
        </ButtonLink>
        <ButtonLink href="/m/login" variant="quiet">
          <Trans>Log in with a test account</Trans>
        </ButtonLink>
      </Stack>
    </div>
  );
}

function Maintenance(): ReactNode {
  const { message, expectedEnd } = useStatus().maintenanceNotice ?? {};
  const format = useFormat();
  return (
    <div>
      <EmptyState icon={<Wrench />} title={<Trans>Platform under maintenance</Trans>}>
        {message || <Trans>Your balance is safe, and open bets will be settled as usual.</Trans>}
      </EmptyState>
      {expectedEnd && (
        <Detail label={<Trans>Expected back</Trans>}>{format.dateTime(expectedEnd)}</Detail>
      )}
    </div>
  );
}

function Restricted(): ReactNode {
  // The status that came with the page is shared by many visitors, so it has no address.
  const ip = useQuery({ ...statusQuery, refetchOnMount: "always" }).data?.location.ip;
  return (
    <div>
      <EmptyState icon={<MapPinOff />} title={<Trans>Access restricted</Trans>}>
        <Trans>
          This site is not available in your location. If that is a mistake, give this address to
          customer service.
        </Trans>
      </EmptyState>
      <Detail label={<Trans>Your IP address</Trans>}>{ip || "…"}</Detail>
    </div>
  );
}

function Detail({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Card className={styles.detail}>
      <Facts>
        <Fact label={label}>{children}</Fact>
      </Facts>
    </Card>
  );
}

function RetryButton(): ReactNode {
  const { t } = useLingui();
  const { refetch } = useQuery(statusQuery);
  const [isBusy, setBusy] = useState(false);

  async function retry(): Promise<void> {
    setBusy(true);
    const { data, error } = await refetch();
    setBusy(false);
    if (error) toast.error(error);
    else if (data?.status !== 0)
      toast.info(t`Nothing has changed yet. This page keeps checking.`, toast.SHORT);
  }

  return (
    <Button busy={isBusy} onClick={retry}>
      <Trans>Retry</Trans>
    </Button>
  );
}
