import type { Finding } from "#maths/proofs/findings";
import { checkHandProof, type HandClaim, type HandProof } from "#maths/proofs/hand-proof";
import { checkRoundProof, type RoundCheck, type RoundProof } from "#maths/proofs/round-proof";
import { LARGEST_PROOF_MEGABYTES, proofFile } from "./proofs.ts";

export type FileFault = "tooLarge" | "notProof" | "unknownGame";

export type CheckedProof = RoundCheck & { proof: RoundProof };

export interface CheckedHand {
  proof: HandProof;
  findings: Finding<HandClaim>[];
}

export type CheckedFile = CheckedProof | CheckedHand;

/** The fairness page and the command line check a file with this, and ask no server. */
export async function checkProofFile(file: Blob): Promise<CheckedFile | FileFault> {
  if (file.size > LARGEST_PROOF_MEGABYTES * 1024 * 1024) return "tooLarge";
  const json = await new Response(file).json().catch(() => undefined);
  // A reply of the API, saved whole, is a proof file too.
  const { data: proof } = proofFile.safeParse(json?.value?.proof ?? json?.value ?? json);
  if (!proof) return "notProof";
  if (proof.kind === "hand") return { proof, findings: checkHandProof(proof) };
  try {
    return { proof, ...checkRoundProof(proof) };
  } catch {
    return "unknownGame";
  }
}
