import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { useSession } from "#player/session/session-store.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Card, Page } from "#player/ui/layout.tsx";
import styles from "./fairness.module.css";
import { PastRound } from "./past-round.tsx";
import { RoundChecker } from "./round-checker.tsx";
import { LatestRounds, RoundList } from "./round-list.tsx";
import { SeedCards } from "./seed-cards.tsx";

export function FairnessPage(): ReactNode {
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

  const isChecking = query.has("serverSeed");
  const checker = <RoundChecker resultFirst={isChecking} />;
  return (
    <Page key={search} ref={scrollToTop}>
      {isChecking && checker}
      <Explanation />
      {isMember && <LatestRounds />}
      {isMember && <SeedCards />}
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
          Fair does not mean you will win. Every game keeps a share, which its rules state.
        </Trans>
      </p>
    </Card>
  );
}
