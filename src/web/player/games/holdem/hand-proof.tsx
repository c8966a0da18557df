import { Trans, useLingui } from "@lingui/react/macro";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { PokerHand } from "#contract/poker";
import { checkHand, type Proof } from "#maths/poker/deck";
import { CopyButton } from "#player/ui/copy-button.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import styles from "./hands.module.css";
import { wasSeenBeforeDeal } from "./use-holdem.ts";

/** Checks the hand here, on the phone, and takes no verdict from the server. */
export function HandProof({ hand, proof }: { hand: PokerHand; proof: Proof }): ReactNode {
  const { t } = useLingui();
  const { isDeckSound, cards } = useMemo(() => checkHand(hand, proof), [hand, proof]);
  const { deckHash } = hand;
  const isSound = isDeckSound && cards.every((card) => card.isSound);
  const count = cards.length;
  return (
    <details className={styles.proof} data-sound={isSound}>
      <summary data-testid="verdict">
        {isSound ? <ShieldCheck /> : <ShieldAlert />}
        {isSound
          ? t`Checked on this phone: all ${count} cards match the deck's hash.`
          : t`These cards do not match the deck's hash. Tell customer service.`}
      </summary>
      <p>
        {wasSeenBeforeDeal(deckHash) ? (
          <Trans>This phone was shown that hash before the deal.</Trans>
        ) : (
          <Trans>
            This tab has no note of the hash from before the deal. Compare it with your own copy.
          </Trans>
        )}{" "}
        <Trans>
          Each card is committed to as the SHA-256 of the text below. The deck's hash is the SHA-256
          of all 52 commitments, joined.
        </Trans>
      </p>
      <Facts>
        <Fact label={t`Deck's hash`}>
          {deckHash.slice(0, 12)}…
          <CopyButton
            text={JSON.stringify({ deckHash, ...proof })}
            label={t`Copy the whole proof`}
          />
        </Fact>
      </Facts>
      {cards.map(({ place, card, salt, isSound: isMatch }) => (
        <code key={place}>{`${isMatch ? "✓" : "✗"} ${place}:${card}:${salt}`}</code>
      ))}
    </details>
  );
}
