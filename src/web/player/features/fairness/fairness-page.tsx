import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { useSession } from "#player/session/session-store.ts";
import { Card, Page } from "#player/ui/layout.tsx";
import styles from "./fairness.module.css";
import { RoundChecker } from "./round-checker.tsx";
import { SeedCards } from "./seed-cards.tsx";

export function FairnessPage(): ReactNode {
  const session = useSession();
  const search = useSearch();
  const isChecking = new URLSearchParams(search).has("serverSeed");
  const checker = <RoundChecker key={search} resultFirst={isChecking} />;
  return (
    <Page>
      {isChecking && checker}
      <Explanation />
      {session && <SeedCards />}
      {!isChecking && checker}
    </Page>
  );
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
