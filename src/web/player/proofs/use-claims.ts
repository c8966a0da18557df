import { useLingui } from "@lingui/react/macro";
import type { CheckedProof } from "#contract/proof-files";
import { toDecimal } from "#maths/money";
import type { RoundClaim } from "#maths/proofs/round-proof";
import { useFormat } from "#player/session/use-format.ts";
import type { Sentences } from "./findings-list.tsx";

/** Each claim of a round's proof, in words. */
export function useClaims({ proof, verdict }: CheckedProof): Record<RoundClaim, Sentences> {
  const { t } = useLingui();
  const { exactMoney } = useFormat();
  const due = exactMoney(toDecimal(verdict?.payout ?? 0n));
  const paid = exactMoney(proof.bet?.payout ?? "0");
  const { chain, round } = proof.shared?.beacon ?? {};
  return {
    seed: [
      t`The server seed fits the hash shown before play.`,
      t`The server seed does not fit the hash shown before play.`,
    ],
    beacon: [
      chain === "sandbox"
        ? t`The client seed is round ${round} of the demo's sandbox beacon, and its signature fits.`
        : t`The client seed is round ${round} of the public drand beacon, and its signature fits.`,
      round
        ? t`The client seed is not the signed randomness of beacon round ${round}.`
        : t`This game's client seed must come from the beacon, and the proof names none.`,
    ],
    beaconTime: [
      t`That is the beacon round that was due once bets had closed.`,
      t`That is not the beacon round that was due once bets had closed.`,
    ],
    betIds: [
      t`The client seed is the hash of the round's bets. This round is older than the beacon, so added bets could have steered it.`,
      t`The client seed is not the hash of a list of bets that holds this one.`,
    ],
    cards: [
      t`Your cards follow from that hash and your bet's number.`,
      t`Your cards do not follow from that hash and your bet's number.`,
    ],
    outcome: [
      proof.bet ? t`The seeds give the result you got.` : t`The seeds give the published result.`,
      t`The seeds give a different result from the one recorded.`,
    ],
    payout: [
      verdict?.winsJackpot
        ? t`That result pays ${due} and the jackpot. You were paid ${paid}.`
        : t`That result pays ${due}, which is what you were paid.`,
      t`That result pays ${due}, but you were paid ${paid}.`,
    ],
  };
}
