import { Trans } from "@lingui/react/macro";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Proof } from "#contract/proofs";
import { Button } from "#player/ui/button.tsx";
import { saveBlob } from "#shared/save-file.ts";

/** `name` ends the file's name. */
export function ProofButton({ proof, name }: { proof: Proof; name: string }): ReactNode {
  function save(): void {
    const file = new Blob([JSON.stringify(proof, null, 2)], { type: "application/json" });
    saveBlob(file, `proof-${name}.json`);
  }
  return (
    <Button variant="outline" wide onClick={save}>
      <Download size={18} />
      <Trans>Download the proof</Trans>
    </Button>
  );
}
