import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { CheckedProof } from "#contract/proof-files";
import { isSound } from "#maths/proofs/findings";
import { Outcome } from "#player/games/outcome.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { FindingsList } from "./findings-list.tsx";
import { ProofButton } from "./proof-button.tsx";
import { useClaims } from "./use-claims.ts";
import { type ProofName, useCheckedProof } from "./use-proofs.ts";
import styles from "./verdict.module.css";

/** Fetches a round's proof, and plays it again on this phone. */
export function RoundVerdict({ name }: { name: ProofName }): ReactNode {
  return (
    <Loaded query={useCheckedProof(name)}>
      {(checked) => (
        <>
          <ProofVerdict {...checked} />
          <ProofButton proof={checked.proof} name={Object.values(name).join("-")} />
          {!isSound(checked.findings) && "roundId" in name && (
            <ReportLink kind="round" id={name.roundId} />
          )}
        </>
      )}
    </Loaded>
  );
}

export function ProofVerdict(checked: CheckedProof): ReactNode {
  const { t } = useLingui();
  const { proof, findings, outcome } = checked;
  const claims = useClaims(checked);
  const hasFailed = !isSound(findings);
  return (
    <>
      <div className={styles.verdict} role="status" data-testid="verdict" data-failed={hasFailed}>
        <strong>{hasFailed ? t`This round does not check out` : t`This round checks out`}</strong>
        <FindingsList findings={findings} claims={claims} />
        {proof.game === "crash" && proof.bet && (
          <span className={styles.note}>
            {t`Seeds prove the crash point. The moment of a tap is our record, so compare it with your own.`}
          </span>
        )}
        {proof.shared?.beacon?.chain === "sandbox" && (
          <span className={styles.note}>
            {t`The sandbox's key is public, so this only shows how the check works. Real money is drawn from drand.`}
          </span>
        )}
      </div>
      <Outcome
        caption={t`Worked out again on your phone`}
        gameId={proof.game}
        mathsVersion={proof.mathsVersion}
        bet={proof.bet?.choice}
        outcome={outcome}
      />
    </>
  );
}
