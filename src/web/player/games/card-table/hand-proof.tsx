import { Trans, useLingui } from "@lingui/react/macro";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { DealtHand } from "#contract/dealt-hand";
import type { PlayerSeed } from "#maths/poker/seeds";
import { checkHandProof, type HandProof } from "#maths/proofs/hand-proof";
import { ProofButton } from "#player/proofs/proof-button.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { useCardGame } from "./card-game.ts";
import { ownPlaceIn } from "./dealt-hand.ts";
import { findNote } from "./deck-notes.ts";
import styles from "./hands.module.css";
import { useNames } from "./use-names.ts";
import type { OwnHand } from "./use-table.ts";

function withOwnNote(proof: HandProof, place: number): HandProof {
  const { seed, pledges } = findNote(proof.deckHash) ?? {};
  return seed && pledges ? { ...proof, ownNote: { seed, place, pledges } } : proof;
}

/** Checks the hand here, on the phone, and takes no verdict from the server. */
export function ProofOfHand({ hand, own }: { hand: DealtHand; own: OwnHand }): ReactNode {
  const { proof } = own;
  const { isProofOf } = useCardGame();
  const { t } = useLingui();
  const names = useNames(hand);
  const ownPlace = ownPlaceIn(hand);
  const whole = useMemo(() => withOwnNote(proof, ownPlace), [proof, ownPlace]);
  const checks = useMemo(() => checkHandProof(whole), [whole]);
  const { deckHash, openings, seeds } = proof;
  // A slow connection loses a seed too, so that alone is no verdict on the cards.
  const isSound =
    isProofOf(own) && checks.every((check) => check.holds || check.claim === "ownSeed");
  const isOwnSeedIn = checks.some((check) => check.holds && check.claim === "ownSeed");
  const count = openings.length;
  return (
    <>
      <details className={styles.proof} data-sound={isSound}>
        <summary data-testid="verdict">
          {isSound ? <ShieldCheck /> : <ShieldAlert />}
          <span>
            <span>
              {isSound
                ? t`Checked on this phone: all ${count} cards match the deck's hash.`
                : t`This hand does not match its proof. Tell customer service.`}
            </span>{" "}
            {isSound && <OwnSeed isIn={isOwnSeedIn} isNoted={findNote(deckHash) !== undefined} />}
          </span>
        </summary>
        <p>
          <Trans>
            Each card is committed to as the SHA-256 of its text below. The deck's hash is the
            SHA-256 of all 52 commitments, joined. The players' seeds then chose the order of the
            places.
          </Trans>
        </p>
        <Facts>
          <HashFact label={t`Deck's hash`} hash={deckHash} copyLabel={t`Copy the deck's hash`} />
          {hand.players.map(({ position }, place) => (
            <Fact key={position} label={names[place]}>
              <SeedState own={seeds[place] ?? null} />
            </Fact>
          ))}
        </Facts>
        {openings.map(({ place, card, salt }) => (
          <code key={place}>{`${place}:${card}:${salt}`}</code>
        ))}
      </details>
      <ProofButton proof={whole} name={`hand-${proof.handId}`} />
    </>
  );
}

function OwnSeed({ isIn, isNoted }: { isIn: boolean; isNoted: boolean }): ReactNode {
  const { t } = useLingui();
  if (isIn) return <b>{t`Your own seed shuffled this very deck.`}</b>;
  return (
    <b className="accent">
      {isNoted
        ? t`Your seed is not in this hand: it came late, or was left out.`
        : t`This phone has no note of a seed for this hand.`}
    </b>
  );
}

function SeedState({ own }: { own: PlayerSeed | null }): ReactNode {
  const { t } = useLingui();
  if (!own) return t`No seed`;
  if (!own.seed) return t`Pledged a seed, but gave none`;
  const start = own.seed.slice(0, 8);
  return t`Seed ${start}…`;
}
