import type { Beacon } from "#contract/fairness";
import type { RoundProof } from "#maths/proofs/round-proof";
import { SHARED_NONCE } from "#maths/shared-round";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  seed_not_revealed: {
    status: 409,
    message: "This round's server seed is still secret, so there is nothing to check yet.",
  },
});

/** A shared round as the public may see it. */
interface SharedRound {
  game: string;
  name: string;
  mathsVersion: number;
  closesAt: string;
  drawsAt?: string;
  serverSeedHash: string | null;
  serverSeed: string | null;
  clientSeed: string | null;
  beacon: Beacon | null;
  drawn: unknown;
  betIds?: string;
}

export function seedNotRevealed(): Refusal {
  return refuse("seed_not_revealed");
}

export function sharedProofOf(round: SharedRound): RoundProof | Refusal {
  const { game, name, mathsVersion, closesAt, drawsAt, drawn, betIds, beacon } = round;
  const { serverSeedHash, serverSeed, clientSeed } = round;
  if (!serverSeedHash || !serverSeed || !clientSeed) return seedNotRevealed();
  const seeds = { serverSeedHash, serverSeed, clientSeed, nonce: SHARED_NONCE };
  const signed = beacon?.signature ? { ...beacon, signature: beacon.signature } : undefined;
  const shared = { name, closesAt, drawsAt, drawn, betIds, beacon: signed };
  return { kind: "round", game, mathsVersion, ...seeds, shared };
}
