import { checkRoundProof, type RoundCheck } from "#maths/proofs/round-proof";
import { LARGEST_PROOF_MEGABYTES, type Proof, proofFile } from "./proofs.ts";

export type FileFault = "tooLarge" | "notProof" | "unknownGame";

export type CheckedProof = RoundCheck & { proof: Proof };

/** The fairness page and the command line check a file with this, and ask no server. */
export async function checkProofFile(file: Blob): Promise<CheckedProof | FileFault> {
  if (file.size > LARGEST_PROOF_MEGABYTES * 1024 * 1024) return "tooLarge";
  const json = await new Response(file).json().catch(() => undefined);
  // A reply of the API, saved whole, is a proof file too.
  const { data: proof } = proofFile.safeParse(json?.value ?? json);
  if (!proof) return "notProof";
  try {
    return { proof, ...checkRoundProof(proof) };
  } catch {
    return "unknownGame";
  }
}
