import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { checkProofFile, type FileFault } from "#contract/proof-files";
import { LARGEST_PROOF_MEGABYTES, type Proof } from "#contract/proofs";
import { floatsOf } from "#maths/fairness";
import { outcomeDraws } from "#maths/outcomes";
import { isSound } from "#maths/proofs/findings";
import { OperatorError } from "#platform/operator-error";

interface RoundFlags {
  game: string;
  serverSeed: string;
  clientSeed: string;
  nonce: string;
  mathsVersion?: string;
}

const FILE_FAULTS: Record<FileFault, string> = {
  tooLarge: `That file is over ${LARGEST_PROOF_MEGABYTES} MB, so it is no proof file.`,
  notProof: "That is not a proof file, or it is damaged; download it again.",
  unknownGame:
    "That proof's game cannot be replayed; the file is damaged, or from a newer Evenhand.",
};

const NEEDED_FLAGS = {
  game: "--game",
  serverSeed: "--server-seed",
  clientSeed: "--client-seed",
  nonce: "--nonce",
} as const;

export async function verifyRound(
  file: string | undefined,
  flags: Partial<RoundFlags>,
): Promise<void> {
  if (file !== undefined) {
    if (Object.keys(flags).length === 0) return verifyFile(file);
    throw new OperatorError("Give either a proof file or the seeds, not both.");
  }
  const missing = Object.entries(NEEDED_FLAGS).filter(([name]) => !(name in flags));
  if (missing.length > 0) {
    const names = missing.map(([, flag]) => flag).join(", ");
    throw new OperatorError(`Give a proof file, or add ${names}.`);
  }
  recompute(flags as RoundFlags);
}

async function verifyFile(path: string): Promise<void> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new OperatorError(`There is no file to read at ${path}.`);
  const checked = await checkProofFile(await openAsBlob(path));
  if (typeof checked === "string") throw new OperatorError(FILE_FAULTS[checked]);

  const { proof, findings } = checked;
  const outcome = "outcome" in checked ? checked.outcome : undefined;
  const checks = Object.fromEntries(findings.map(({ claim, holds }) => [claim, holds]));
  const beacon = proof.kind === "round" ? proof.shared?.beacon?.chain : undefined;
  console.log(JSON.stringify({ sound: isSound(findings), checks, beacon, outcome }));
  const caution = cautionOn(proof);
  if (caution) console.error(caution);
  if (!isSound(findings)) process.exitCode = 1;
}

function cautionOn(proof: Proof): string | undefined {
  if (proof.kind === "hand") {
    return proof.ownNote
      ? undefined
      : "This file holds no seed of your own, so it shows only that no card changed.";
  }
  if (!proof.shared || proof.shared.beacon?.chain === "quicknet") return undefined;
  return proof.shared.beacon
    ? "This round used a demo's sandbox beacon, whose key is public."
    : "This round used no beacon, so added bets could have steered it.";
}

function recompute({ game, serverSeed, clientSeed, nonce, mathsVersion }: RoundFlags): void {
  const versions = outcomeDraws.get(game);
  if (!versions) {
    const known = [...outcomeDraws.keys()].join(", ");
    throw new OperatorError(`There is no game "${game}"; --game takes one of ${known}.`);
  }
  const known = versions.map((_, index) => index + 1);
  const draw = versions[Number(mathsVersion ?? versions.length) - 1];
  if (!draw) throw new OperatorError(`--maths-version must be ${known.join(" or ")} for ${game}.`);
  if (!/^\d{1,15}$/.test(nonce)) {
    throw new OperatorError("--nonce must be a whole number, 0 or more.");
  }

  // No stored seed starts or ends with a space, but a pasted one often does.
  const seeds = { serverSeed: serverSeed.trim(), clientSeed: clientSeed.trim() };
  const outcome = draw(floatsOf({ ...seeds, nonce: Number(nonce) }));
  console.log(JSON.stringify({ outcome }));
}
