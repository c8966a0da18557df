import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { TRIAL } from "#maths/account-rules";
import { pesos, showAmount } from "#maths/money";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useMember, useWallet } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { Card, Fact, Facts, Page } from "#player/ui/layout.tsx";
import styles from "./auth.module.css";
import { useStartTrial } from "./use-start-trial.ts";

export function TrialPage(): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const kind = kindOf(useSession());
  const expiresAt = useMember().data?.expiresAt;
  const balance = useWallet().data?.sumBalance;
  const isOffered = useStatus().info.whitelabel.FREEPLAY3;
  const trial = useStartTrial();
  const isReal = kind === "member" || kind === "agent";
  const { hours } = TRIAL;

  return (
    <Page>
      <Card featured className={styles.credits}>
        <strong>{showAmount(pesos((expiresAt && balance) || TRIAL.credits))}</strong>
        <p>
          <Trans>Trial credits, with no cash value</Trans>
        </p>
      </Card>
      <Card>
        <Facts>
          <Fact label={t`Odds`}>{t`The same as real play`}</Fact>
          <Fact label={t`Ends`}>
            {expiresAt ? format.dateTime(expiresAt) : t`After ${hours} hours`}
          </Fact>
          <Fact label={t`Winnings`}>{t`Never become money`}</Fact>
        </Facts>
      </Card>
      {kind !== "visitor" && (
        <ButtonLink href="/m/home" size="large" wide>
          <Trans>Go to the games</Trans>
        </ButtonLink>
      )}
      {kind === "visitor" && isOffered && (
        <Button size="large" wide busy={trial.isPending} onClick={() => trial.mutate()}>
          <Trans>Start free trial</Trans>
        </Button>
      )}
      {kind === "visitor" && !isOffered && (
        <p className={styles.aside}>{t`The free trial is turned off on this site.`}</p>
      )}
      {isReal ? (
        <p
          className={styles.aside}
        >{t`You have a real account. Sign out to use the free trial.`}</p>
      ) : (
        <ButtonLink href="/m/register" variant="outline" wide>
          <Trans>Register</Trans>
        </ButtonLink>
      )}
    </Page>
  );
}
