import { Trans } from "@lingui/react/macro";
import { Gauge, Globe } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { storedInvitationCode } from "#player/session/invitation-code.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Spinner } from "#player/ui/spinner.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { type Timing, useTimings } from "./use-timings.ts";

const SLOW_FROM = 400;

export function SpeedPage(): ReactNode {
  const { domainRoute, speedTest } = useStatus().info;
  // This document's security policy is the speed test's own, so the next page needs a new one.
  useEffect(() => () => location.reload(), []);

  if (speedTest) return <Timings domains={domainRoute[0] ? domainRoute : [location.origin]} />;
  return (
    <EmptyState icon={<Gauge />} title={<Trans>Nothing to compare</Trans>}>
      <Trans>This site has only one address, and you are using it.</Trans>
    </EmptyState>
  );
}

function Timings({ domains }: { domains: string[] }): ReactNode {
  const { timings, testAgain } = useTimings(domains);
  const isTesting = timings.some((timing) => timing.milliseconds === undefined);
  const best = Math.min(...timings.map((timing) => timing.milliseconds ?? Infinity));
  const hasWinner = !isTesting && domains.length > 1;
  return (
    <Page>
      <EmptyState icon={<Gauge />} title={<Trans>Find your fastest address</Trans>}>
        <Trans>Lower is better. Your account is the same on each, but you log in again.</Trans>
      </EmptyState>
      <List>
        {timings.map((timing) => (
          <DomainRow
            key={timing.domain}
            {...timing}
            isFastest={hasWinner && timing.milliseconds === best}
          />
        ))}
      </List>
      <Button busy={isTesting} onClick={testAgain}>
        <Trans>Test again</Trans>
      </Button>
    </Page>
  );
}

function DomainRow({
  domain,
  milliseconds,
  isFastest,
}: Timing & { isFastest: boolean }): ReactNode {
  const isCurrent = domain === location.origin;
  const affiliateCode = storedInvitationCode();
  const query = affiliateCode ? `?${new URLSearchParams({ affiliateCode })}` : "";
  const place = isCurrent && <Trans>You are here</Trans>;
  return (
    <Row
      icon={<Globe />}
      title={<span translate="no">{new URL(domain).host}</span>}
      detail={isFastest ? <Trans>Fastest</Trans> : place}
      end={<Result milliseconds={milliseconds} />}
      href={milliseconds ? `${isCurrent ? "" : domain}/m/home${query}` : undefined}
    />
  );
}

function Result({ milliseconds }: Pick<Timing, "milliseconds">): ReactNode {
  if (milliseconds === undefined) return <Spinner size={18} />;
  if (milliseconds === null) {
    return (
      <Tag tone="negative">
        <Trans>No answer</Trans>
      </Tag>
    );
  }
  return (
    <Tag tone={milliseconds < SLOW_FROM ? "positive" : "accent"}>
      <Trans>{milliseconds} ms</Trans>
    </Tag>
  );
}
