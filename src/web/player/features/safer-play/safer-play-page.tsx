import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { LifeBuoy, Phone } from "lucide-react";
import type { ReactNode } from "react";
import type { SaferPlay } from "#contract/protection";
import { pesos } from "#maths/money";
import { isAdmitted } from "#player/session/admission.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useSeatedChips } from "#player/session/use-own-seats.ts";
import { useSaferPlay } from "#player/session/use-safer-play.ts";
import { sittingQuery } from "#player/session/use-sitting.ts";
import { Card, Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { OnBreak } from "#player/ui/on-break.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { showDuration } from "#player/ui/show-duration.ts";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { AccountRows } from "./account-rows.tsx";
import { Breaks } from "./breaks.tsx";
import { Limits } from "./limits.tsx";
import { PlayCheckCard } from "./play-check.tsx";
import { Reminders } from "./reminders.tsx";
import styles from "./safer-play.module.css";
import { usePlayCheck } from "./use-play-check.ts";

export function SaferPlayPage(): ReactNode {
  return (
    <Page>
      <Loaded query={useSaferPlay()} skeleton={<Skeleton height={560} />}>
        {(saferPlay) => <Tools {...saferPlay} />}
      </Loaded>
      <RealityCheck />
    </Page>
  );
}

function Tools(saferPlay: SaferPlay): ReactNode {
  const { t } = useLingui();
  const isReal = isAdmitted(kindOf(useSession()), "real-member");
  const check = usePlayCheck();
  return (
    <>
      {saferPlay.break && <OnBreak {...saferPlay.break} />}
      {check && <PlayCheckCard {...check} />}
      {!saferPlay.break && <ThisSitting />}
      {isReal && (
        <>
          <h2 className={styles.heading}>{t`Limits`}</h2>
          <Limits {...saferPlay} />
          <h2 className={styles.heading}>{t`Take a break`}</h2>
          <Breaks {...saferPlay} />
        </>
      )}
      <h2 className={styles.heading}>{t`Reminders and offers`}</h2>
      <Reminders {...saferPlay} />
      <h2 className={styles.heading}>{t`Talk to someone`}</h2>
      <List>
        {saferPlay.helpLinks.map(({ name, url }) => (
          <Row
            key={url}
            href={url}
            title={name}
            icon={url.startsWith("tel:") ? <Phone /> : <LifeBuoy />}
          />
        ))}
      </List>
      {isReal && (
        <>
          <h2 className={styles.heading}>{t`Your account`}</h2>
          <AccountRows />
        </>
      )}
    </>
  );
}

function ThisSitting(): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  const sitting = useQuery(sittingQuery).data;
  const chips = useSeatedChips();
  return (
    <Card featured title={t`Your play right now`}>
      <dl className={styles.figures}>
        <div>
          <dt>{t`Time played`}</dt>
          <dd>{sitting ? showDuration(sitting.seconds) : "–"}</dd>
        </div>
        <div>
          <dt>{t`Net result`}</dt>
          <dd>{sitting ? signedMoney(pesos(sitting.net) + chips) : "–"}</dd>
        </div>
      </dl>
      <p className={styles.note}>
        <Trans>Every game costs money in the long run. Play only with what you can spare.</Trans>
      </p>
    </Card>
  );
}
