import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { CheckedHand } from "#contract/proof-files";
import { isSound } from "#maths/proofs/findings";
import type { HandClaim, HandProof } from "#maths/proofs/hand-proof";
import { FindingsList, type Sentences } from "./findings-list.tsx";
import styles from "./verdict.module.css";

export function HandVerdict({ proof, findings }: CheckedHand): ReactNode {
  const { t } = useLingui();
  const hasFailed = !isSound(findings);
  const areCardsSound = isSound(findings.filter(({ claim }) => claim !== "ownSeed"));
  const failure = areCardsSound
    ? t`The cards check out, but your seed was not used`
    : t`This hand does not check out`;
  return (
    <div className={styles.verdict} role="status" data-testid="verdict" data-failed={hasFailed}>
      <strong>{hasFailed ? failure : t`This hand checks out`}</strong>
      <FindingsList findings={findings} claims={useHandClaims(proof)} />
      {!proof.ownNote && (
        <span className={styles.note}>
          {t`This file holds no seed of your own, so it shows only that no card changed.`}
        </span>
      )}
    </div>
  );
}

function useHandClaims({ seeds }: HandProof): Record<HandClaim, Sentences> {
  const { t } = useLingui();
  const [given, players] = [seeds.filter((one) => one?.seed).length, seeds.length];
  return {
    deck: [
      t`The 52 commitments make the deck's hash.`,
      t`The commitments do not make the deck's hash.`,
    ],
    seeds: [
      t`${given} of ${players} players gave a seed, each as they had pledged.`,
      t`A seed is not the one that was pledged for this deck.`,
    ],
    cards: [
      t`Each card seen is the one committed to, dealt in the seeds' order.`,
      t`A card is not the one committed to at its place.`,
    ],
    play: [
      t`Every move was legal, and the stakes owed follow from them.`,
      t`A move was illegal, or the stakes owed do not follow from the moves.`,
    ],
    pledges: [
      t`No pledge changed after you gave your seed.`,
      t`The pledges, or your place among them, are not as they were when you gave your seed.`,
    ],
    ownSeed: [
      t`Your own seed shuffled this very deck.`,
      t`Your seed is not in this hand: it came late, or was left out.`,
    ],
  };
}
