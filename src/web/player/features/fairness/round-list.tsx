import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { RoundSummary } from "#contract/bet-history";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Card } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { Loaded } from "#player/ui/states.tsx";
import styles from "./fairness.module.css";
import { usePastRounds } from "./use-past-rounds.ts";

const LATEST_SHOWN = 4;

export function LatestRounds(): ReactNode {
  const { t } = useLingui();
  return (
    <Card title={t`Pick a round to check`}>
      <Loaded query={usePastRounds()}>
        {(rounds) => (
          <>
            <Rounds rounds={rounds.slice(0, LATEST_SHOWN)} />
            {rounds.length > LATEST_SHOWN && (
              <ButtonLink href="/m/fairness?rounds=" variant="outline" wide>
                <Trans>All my rounds</Trans>
              </ButtonLink>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** All of a member's rounds, or those played on the server seed with this hash. */
export function RoundList({ seedHash }: { seedHash?: string }): ReactNode {
  const { t } = useLingui();
  const query = usePastRounds(seedHash);
  return (
    <Card title={seedHash ? t`Rounds played on these seeds` : t`Pick a round to check`}>
      <Loaded query={query}>{(rounds) => <Rounds rounds={rounds} />}</Loaded>
      <LoadMore query={query} />
    </Card>
  );
}

function Rounds({ rounds }: { rounds: RoundSummary[] }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  if (rounds.length === 0) {
    return <p className={styles.note}>{t`Rounds appear here once you have played.`}</p>;
  }
  return (
    <List>
      {rounds.map((round) => (
        <Row
          key={round.roundId}
          icon={<GameCover url={round.iconUrl} className={styles.cover} />}
          title={round.gameName}
          detail={dateTime(round.placedAt)}
          end={round.status === "open" ? t`Open` : money(round.payout)}
          href={`/m/fairness?round=${round.roundId}`}
        />
      ))}
    </List>
  );
}
