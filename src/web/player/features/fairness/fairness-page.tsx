import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { RoundVerdict } from "#player/proofs/round-verdict.tsx";
import { useSession } from "#player/session/session-store.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import styles from "./fairness.module.css";
import { FileChecker } from "./file-checker.tsx";
import { PastRound } from "./past-round.tsx";
import { RoundChecker } from "./round-checker.tsx";
import { LatestRounds, RoundList } from "./round-list.tsx";
import { SeedCards } from "./seed-cards.tsx";

export function FairnessPage(): ReactNode {
  const { t } = useLingui();
  const search = useSearch();
  const query = new URLSearchParams(search);
  const isMember = Boolean(useSession());
  const [roundId, seedHash] = [query.get("round"), query.get("rounds")];

  if (isMember && (roundId || seedHash !== null)) {
    return (
      <Page key={search} ref={scrollToTop}>
        {roundId ? <PastRound roundId={roundId} /> : <RoundList seedHash={seedHash || undefined} />}
        <ButtonLink href="/m/fairness" variant="quiet">
          <Trans>My seeds and latest rounds</Trans>
        </ButtonLink>
      </Page>
    );
  }

  const [gameId, round] = [query.get("table"), query.get("sharedRound")];
  if (gameId && round) {
    return (
      <Page key={search} ref={scrollToTop}>
        <Card title={t`Round ${round}`}>
          <RoundVerdict name={{ gameId, round }} />
        </Card>
        <Explanation />
      </Page>
    );
  }

  const isChecking = query.has("serverSeed");
  const checker = <RoundChecker resultFirst={isChecking} />;
  return (
    <Page key={search} ref={scrollToTop}>
      {isChecking && checker}
      <Explanation />
      {isMember && <LatestRounds />}
      {isMember && <SeedCards />}
      <FileChecker />
      {!isChecking && checker}
    </Page>
  );
}

/** These views share one path, so the shell does not count a change of view as an arrival. */
function scrollToTop(page: HTMLElement | null): void {
  if (page) scrollTo(0, 0);
}

function Explanation(): ReactNode {
  const { t } = useLingui();
  return (
    <Card featured title={t`Check every round yourself`}>
      <ol className={styles.steps}>
        <li>
          <Trans>
            Before you play, we pick a secret server seed and show you its hash: a fingerprint that
            no other seed fits.
          </Trans>
        </li>
        <li>
          <Trans>
            Each result comes from that seed, a client seed that you can choose, and the round's
            number, called the nonce.
          </Trans>
        </li>
        <li>
          <Trans>
            Rotate your seeds and we reveal the secret. If it fits the hash and gives the results
            you saw, nothing was changed.
          </Trans>
        </li>
      </ol>
      <p className={styles.note}>
        <Trans>
          Tables, bingo, Crash and lottery draws take their client seed from drand, a public source
          of randomness. It appears only after bets close, so not even we can know or steer a
          result.
        </Trans>
      </p>
      <p className={styles.note}>
        <Trans>
          Fair does not mean you will win. Every game keeps a share, which its rules state.
        </Trans>
      </p>
    </Card>
  );
}
