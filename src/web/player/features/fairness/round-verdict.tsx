import { useLingui } from "@lingui/react/macro";
import { CircleCheck, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { hashSeed, type RoundSeeds } from "#maths/fairness";
import { pesos, toDecimal } from "#maths/money";
import { replayRound, type Verdict } from "#maths/replay-round";
import { Outcome } from "#player/games/outcome.tsx";
import { useFormat } from "#player/session/use-format.ts";
import type { RoundDetail } from "#player/session/use-round.ts";
import { ReportLink } from "#player/ui/report-link.tsx";
import styles from "./fairness.module.css";
import { useTableFindings } from "./use-table-findings.ts";

interface RoundVerdictProps {
  round: RoundDetail;
  seeds: RoundSeeds & { serverSeedHash: string; mathsVersion: number };
}

/** Plays the round again on this phone, and says what agrees with the record. */
export function RoundVerdict({ round, seeds }: RoundVerdictProps): ReactNode {
  const { t } = useLingui();
  const { gameId, bet } = round;
  const { mathsVersion } = seeds;
  const amounts = { stake: pesos(round.freeStake ?? round.stake), payout: pesos(round.payout) };
  const verdict = replayRound({ ...round, ...amounts, mathsVersion }, seeds);
  const seedFits = hashSeed(seeds.serverSeed) === seeds.serverSeedHash;
  const { findings, caveat } = useTableFindings(round, seeds);
  const hasFailed =
    !seedFits ||
    findings.some(({ holds }) => !holds) ||
    (verdict && !(verdict.outcomeMatches && verdict.payoutMatches));
  const passed = verdict ? t`This round checks out` : t`This page cannot replay this game`;

  return (
    <>
      <div className={styles.verdict} role="status" data-testid="verdict" data-failed={hasFailed}>
        <strong>{hasFailed ? t`This round does not check out` : passed}</strong>
        <Finding holds={seedFits}>
          {seedFits
            ? t`The server seed fits the hash shown before play.`
            : t`The server seed does not fit the hash shown before play.`}
        </Finding>
        {verdict && <ReplayFindings verdict={verdict} paid={round.payout} />}
        {findings.map(({ holds, text }) => (
          <Finding key={text} holds={holds}>
            {text}
          </Finding>
        ))}
        {caveat && <span className={styles.note}>{caveat}</span>}
      </div>
      {verdict && (
        <Outcome
          caption={t`Worked out again on your phone`}
          {...{ gameId, mathsVersion, bet }}
          outcome={verdict.outcome}
        />
      )}
      {round.status === "reversed" && (
        <p className={styles.note}>{t`This payout was later taken back by our staff.`}</p>
      )}
      {hasFailed && <ReportLink kind="round" id={round.roundId} />}
    </>
  );
}

function ReplayFindings({
  verdict,
  paid: paidText,
}: {
  verdict: Verdict;
  paid: string;
}): ReactNode {
  const { t } = useLingui();
  const { exactMoney } = useFormat();
  const { outcomeMatches, payoutMatches, winsJackpot } = verdict;
  const [due, paid] = [exactMoney(toDecimal(verdict.payout)), exactMoney(paidText)];
  const agreement = winsJackpot
    ? t`That result pays ${due} and the jackpot. You were paid ${paid}.`
    : t`That result pays ${due}, which is what you were paid.`;
  return (
    <>
      <Finding holds={outcomeMatches}>
        {outcomeMatches
          ? t`The seeds give the result you got.`
          : t`The seeds give a different result from the one recorded.`}
      </Finding>
      <Finding holds={payoutMatches}>
        {payoutMatches ? agreement : t`That result pays ${due}, but you were paid ${paid}.`}
      </Finding>
    </>
  );
}

function Finding({ holds, children }: { holds: boolean; children: string }): ReactNode {
  return (
    <p data-holds={holds}>
      {holds ? <CircleCheck size={20} /> : <CircleX size={20} />}
      {children}
    </p>
  );
}
