import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { BadgeCheck, CircleAlert, FlaskConical, Hourglass, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { OwnIdentity } from "#contract/identity";
import { useFormat } from "#player/session/use-format.ts";
import { useShowDay } from "#player/session/use-show-day.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Callout, Card, Fact, Facts, Page } from "#player/ui/layout.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { DetailsForm } from "./details-form.tsx";
import styles from "./identity.module.css";
import { Photos } from "./photos.tsx";
import { identityQuery } from "./use-identity.ts";

const screens = { none: Application, rejected: Application, pending: Pending, verified: Verified };

export function IdentityPage(): ReactNode {
  return (
    <Page>
      <Loaded query={useQuery(identityQuery)} skeleton={<Skeleton height={480} />}>
        {(identity) => {
          const mayRenew = identity.renewal && !identity.renewal.isPending;
          const Screen = mayRenew ? Renewal : screens[identity.status];
          return <Screen {...identity} />;
        }}
      </Loaded>
    </Page>
  );
}

function Application(identity: OwnIdentity): ReactNode {
  const { t } = useLingui();
  const { reason, requiredBefore, photos } = identity;
  const purposes = {
    play: t`Needed before you deposit or bet real money.`,
    deposit: t`Needed before your first deposit.`,
    withdrawal: t`Needed before your first withdrawal.`,
  };
  return (
    <>
      {reason && (
        <Callout icon={<CircleAlert size={20} />}>
          <strong>{t`We could not verify your identity`}</strong>
          <p>{reason}</p>
        </Callout>
      )}
      <Card featured>
        <div className={styles.intro}>
          <ShieldCheck size={44} strokeWidth={1.5} />
          <div>
            <h2>{reason ? t`Please try again` : t`Verify your identity`}</h2>
            <p>
              {purposes[requiredBefore]}{" "}
              <Trans>Your photos are stored encrypted, and only our reviewers see them.</Trans>
            </p>
          </div>
        </div>
      </Card>
      <Photos arrived={photos} />
      <DetailsForm {...identity} />
    </>
  );
}

function Renewal(identity: OwnIdentity): ReactNode {
  const { t } = useLingui();
  const { idExpiresOn = "", ...details } = identity.details;
  const day = useShowDay()(idExpiresOn);
  const reason = identity.renewal?.reason;
  return (
    <>
      {reason && (
        <Callout icon={<CircleAlert size={20} />}>
          <strong>{t`Please try again`}</strong>
          <p>{reason}</p>
        </Callout>
      )}
      <Card featured>
        <div className={styles.intro}>
          <ShieldCheck size={44} strokeWidth={1.5} />
          <div>
            <h2>{t`Your ID expires soon`}</h2>
            <p>{t`You are verified until ${day}. Send a current ID to stay verified.`}</p>
          </div>
        </div>
      </Card>
      <Photos arrived={identity.photos} />
      <DetailsForm {...identity} details={details} />
    </>
  );
}

function Pending(identity: OwnIdentity): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <EmptyState icon={<Hourglass />} title={t`Pending review`}>
        <Trans>
          We have your photos and details. You will get a message when they are checked.
        </Trans>
      </EmptyState>
      <Submitted {...identity} />
      {useStatus().mode === "demo" && (
        <Callout icon={<FlaskConical size={20} />}>
          <Trans>Demo: approve this yourself in the back office, under Identity checks.</Trans>
        </Callout>
      )}
    </>
  );
}

function Verified(identity: OwnIdentity): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <EmptyState icon={<BadgeCheck />} title={t`Verified`}>
        {identity.renewal ? (
          <Trans>We have your new ID. You will get a message when it is checked.</Trans>
        ) : (
          <Trans>There is nothing more to send.</Trans>
        )}
      </EmptyState>
      <Submitted {...identity} />
      <ButtonLink href="/m/voucherCenter" wide>
        <Trans>Deposit</Trans>
      </ButtonLink>
      <ButtonLink href="/m/withdraw" variant="outline" wide>
        <Trans>Withdraw</Trans>
      </ButtonLink>
    </>
  );
}

function Submitted({ details, submittedAt }: OwnIdentity): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const showDay = useShowDay();
  return (
    <Card>
      <Facts>
        <Fact label={t`Legal name`}>{details.payeeName}</Fact>
        <Fact label={t`Date of birth`}>{details.birthday && showDay(details.birthday)}</Fact>
        <Fact label={t`ID number`}>•••• {details.idNumber?.slice(-3)}</Fact>
        {details.idExpiresOn && (
          <Fact label={t`ID expiry date`}>{showDay(details.idExpiresOn)}</Fact>
        )}
        <Fact label={t`Submitted`}>{submittedAt && dateTime(submittedAt)}</Fact>
      </Facts>
    </Card>
  );
}
