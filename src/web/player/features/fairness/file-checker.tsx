import { Trans, useLingui } from "@lingui/react/macro";
import { FileCheck } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import type { FileFault } from "#contract/proof-files";
import { HandVerdict } from "#player/proofs/hand-verdict.tsx";
import { ProofVerdict } from "#player/proofs/round-verdict.tsx";
import { useFileCheck } from "#player/proofs/use-proofs.ts";
import { Button } from "#player/ui/button.tsx";
import { FieldError } from "#player/ui/field.tsx";
import { Card } from "#player/ui/layout.tsx";
import { errorMessage } from "#shared/i18n.ts";
import styles from "./fairness.module.css";

export function FileChecker(): ReactNode {
  const { t } = useLingui();
  const { data, error, isPending, mutate, variables: file } = useFileCheck();
  const input = useRef<HTMLInputElement>(null);
  const faults: Record<FileFault, string> = {
    tooLarge: t`That file is too large to be a proof.`,
    notProof: t`That is not a proof file, or it is damaged. Download it again.`,
    unknownGame: t`This page cannot replay that proof. It is damaged, or from a newer site.`,
  };

  function check({ target }: ChangeEvent<HTMLInputElement>): void {
    const [chosen] = target.files ?? [];
    if (chosen) mutate(chosen);
    // So that the same file can be chosen again after an edit.
    target.value = "";
  }

  return (
    <Card title={t`Check a proof file`}>
      <p className={styles.note}>
        <Trans>
          Every finished round and hand can be downloaded as a proof file. It is checked on your
          phone, and is not sent to us.
        </Trans>
      </p>
      <input ref={input} type="file" hidden aria-label={t`Proof file`} onChange={check} />
      <Button variant="outline" wide busy={isPending} onClick={() => input.current?.click()}>
        <FileCheck size={18} />
        <Trans>Choose a proof file</Trans>
      </Button>
      {error && <FieldError>{errorMessage(error)}</FieldError>}
      {typeof data === "string" && <FieldError>{faults[data]}</FieldError>}
      {typeof data === "object" && (
        <>
          <p className={styles.fileName}>{file.name}</p>
          {"outcome" in data ? <ProofVerdict {...data} /> : <HandVerdict {...data} />}
        </>
      )}
    </Card>
  );
}
