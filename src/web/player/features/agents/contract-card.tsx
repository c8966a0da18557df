import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { AgentContract, ContractTerms } from "#contract/commissions";
import { GAME_GROUPS } from "#maths/game-groups";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { groupNames } from "#player/ui/group-names.ts";
import { Card, Fact, Facts, Tag } from "#player/ui/layout.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useRefreshAfter } from "./agent-queries.ts";
import styles from "./agents.module.css";
import { answerOffer, endContract } from "./use-commissions.ts";

const states = {
  offered: { name: msg`Offered`, tone: "accent" },
  upcoming: { name: msg`Accepted`, tone: "positive" },
  running: { name: msg`Running`, tone: "positive" },
  ended: { name: msg`Ended`, tone: undefined },
  rejected: { name: msg`Rejected`, tone: undefined },
  withdrawn: { name: msg`Withdrawn`, tone: undefined },
  replaced: { name: msg`Replaced`, tone: undefined },
} as const;

interface Props {
  contract: AgentContract;
  /** Given on a contract that the viewer pays. */
  onChange?(): void;
}

export function ContractCard({ contract, onChange }: Props): ReactNode {
  const { t } = useLingui();
  const { agent, version, state } = contract;
  const { name, tone } = states[state];
  const isOpen = tone !== undefined;
  const isMineToAnswer = state === "offered" && !onChange;
  const title = onChange ? t`${agent}, version ${version}` : t`Version ${version}`;
  return (
    <Card featured={isMineToAnswer} aria-label={title}>
      <details open={isOpen} className={styles.contract}>
        <summary className={styles.between}>
          <strong>{title}</strong>
          <Tag tone={tone}>{t(name)}</Tag>
        </summary>
        <Tiers terms={contract.terms} />
        <Conditions contract={contract} />
      </details>
      {isMineToAnswer && <Answer contract={contract} />}
      {onChange && isOpen && !contract.endsAt && (
        <PayerActions contract={contract} onChange={onChange} />
      )}
    </Card>
  );
}

function Tiers({ terms }: { terms: ContractTerms }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{terms.kind === "dividend" ? t`Net revenue from` : t`Valid bets from`}</th>
          <th>{t`Active members`}</th>
          <th>{t`Rate`}</th>
        </tr>
      </thead>
      <tbody>
        {terms.tiers.map(({ from, activeMembers, percent }) => (
          <tr key={percent}>
            <td>{money(String(from))}</td>
            <td>{activeMembers}</td>
            <td className="accent">{percent}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Conditions({ contract: { terms, payer, startsAt, endsAt } }: Props): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  return (
    <Facts>
      <Fact label={t`Active from valid bets of`}>{money(String(terms.activeFrom))}</Fact>
      {terms.kind === "dividend" ? (
        <>
          <Fact label={t`Period`}>{terms.period === "month" ? t`A month` : t`Half a month`}</Fact>
          <Fact label={t`Platform fee`}>{terms.feePercent}%</Fact>
        </>
      ) : (
        <>
          <Fact label={terms.kind === "daily" ? t`Most in a day` : t`Most in an hour`}>
            {money(String(terms.cap))}
          </Fact>
          <Fact label={t`Games`}>
            <span className={styles.games}>
              {terms.groups.length === GAME_GROUPS.length
                ? t`All games`
                : terms.groups.map((group) => t(groupNames[group])).join(", ")}
            </span>
          </Fact>
        </>
      )}
      <Fact label={t`Paid by`}>{payer ?? t`The house`}</Fact>
      {startsAt && <Fact label={t`From`}>{dateTime(startsAt)}</Fact>}
      {endsAt && <Fact label={t`Until`}>{dateTime(endsAt)}</Fact>}
    </Facts>
  );
}

function useChange() {
  const refreshAfter = useRefreshAfter();
  return useMutation({
    mutationFn: (send: () => Promise<null>) => refreshAfter(send()),
    onError: (error) => toast.error(error),
  });
}

function Answer({ contract: { id, terms } }: Props): ReactNode {
  const { t } = useLingui();
  const change = useChange();

  async function reject(): Promise<void> {
    const question = {
      title: t`Reject this offer?`,
      message: t`Any contract that you already have goes on.`,
      confirmLabel: t`Reject`,
    };
    if (await confirmDialog(question)) change.mutate(() => answerOffer(id, false));
  }

  return (
    <>
      <small className="muted">
        <Trans>It applies from the next period, at the highest tier that your team meets.</Trans>{" "}
        {terms.kind === "dividend" && (
          <Trans>
            Net revenue is stakes less payouts, bonuses, rebates, salaries and the fee. A loss
            carries forward.
          </Trans>
        )}
      </small>
      <div className={styles.pairs}>
        <Button variant="outline" disabled={change.isPending} onClick={reject}>{t`Reject`}</Button>
        <Button
          busy={change.isPending}
          onClick={() => change.mutate(() => answerOffer(id, true))}
        >{t`Accept`}</Button>
      </div>
    </>
  );
}

function PayerActions({ contract: { id, state }, onChange }: Props): ReactNode {
  const { t } = useLingui();
  const change = useChange();
  const isOffer = state === "offered";
  const label = isOffer ? t`Withdraw offer` : t`End contract`;

  async function end(): Promise<void> {
    const message = isOffer
      ? t`It can no longer be accepted.`
      : t`You still pay for the period that is running.`;
    if (await confirmDialog({ title: label, message, confirmLabel: label }))
      change.mutate(() => endContract(id));
  }

  return (
    <div className={styles.pairs}>
      <Button size="small" variant="quiet" busy={change.isPending} onClick={end}>
        {label}
      </Button>
      <Button size="small" variant="outline" onClick={onChange}>{t`Change terms`}</Button>
    </div>
  );
}
