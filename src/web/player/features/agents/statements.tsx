import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Info, ReceiptText } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AgentStatement, StatementLine } from "#contract/commissions";
import { useFormat } from "#player/session/use-format.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { Callout, Fact, Facts, Stack, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { showLine, showPeriod } from "#shared/statement-text.ts";
import styles from "./agents.module.css";
import { kindNames } from "./names.ts";
import { type Side, useStatements } from "./use-commissions.ts";
import { useView } from "./use-team.ts";

const statuses = {
  waiting: { name: msg`Awaiting approval`, tone: "accent" },
  unpaid: { name: msg`Unpaid`, tone: "accent" },
  paid: { name: msg`Paid`, tone: "positive" },
  rejected: { name: msg`Rejected`, tone: "negative" },
  nothing_due: { name: msg`Nothing due`, tone: undefined },
} as const;

const itemNames: Record<StatementLine["item"], MessageDescriptor> = {
  play: msg`Valid bets`,
  validBets: msg`Valid bets`,
  activeMembers: msg`Active members`,
  revenue: msg`Stakes less payouts`,
  bonuses: msg`Bonuses paid`,
  rebates: msg`Agents' rebates`,
  salaries: msg`Salaries`,
  fee: msg`Platform fee`,
  carriedIn: msg`Brought forward`,
  netRevenue: msg`Net revenue`,
  percent: msg`Rate reached`,
  cap: msg`Cap`,
  carriedOut: msg`Carried forward`,
  dividendsDue: msg`Dividends without the rejected salary`,
  dividendsStated: msg`Stated before`,
};

export function Statements(): ReactNode {
  const { t } = useLingui();
  const [view, change] = useView();
  const side = view.side === "given" ? "given" : "own";
  const statements = useStatements(side);
  const [openedId, setOpenedId] = useState<string>();
  const opened = statements.data?.find(({ id }) => id === openedId);
  const none = (
    <EmptyState icon={<ReceiptText />} title={<Trans>No statements yet</Trans>}>
      <Trans>One is made a few minutes after each period ends.</Trans>
    </EmptyState>
  );
  return (
    <>
      <Tabs<Side>
        label={t`Statements`}
        options={[
          { value: "own", label: t`Paid to me` },
          { value: "given", label: t`Paid by me` },
        ]}
        value={side}
        onChange={(other) => change({ side: other })}
      />
      <Loaded query={statements} skeleton={<Skeleton height={320} />}>
        {(list) =>
          list.length === 0 ? (
            none
          ) : (
            <List>
              {list.map((statement) => (
                <StatementRow
                  key={statement.id}
                  statement={statement}
                  side={side}
                  onOpen={() => setOpenedId(statement.id)}
                />
              ))}
            </List>
          )
        }
      </Loaded>
      <LoadMore query={statements} />
      {opened && <StatementSheet statement={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}

function StatementRow({
  statement,
  side,
  onOpen,
}: {
  statement: AgentStatement;
  side: Side;
  onOpen(): void;
}): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { name, tone } = statuses[statement.status];
  const kind = t(kindNames[statement.kind]);
  return (
    <Row
      title={side === "own" ? kind : `${kind} · ${statement.agent}`}
      detail={showPeriod(statement, format)}
      end={
        <>
          <strong>{format.money(statement.amount)}</strong>
          <Tag tone={tone}>{t(name)}</Tag>
        </>
      }
      onClick={onOpen}
    />
  );
}

function StatementSheet({
  statement,
  onClose,
}: {
  statement: AgentStatement;
  onClose(): void;
}): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const { kind, lines, status, payer, note } = statement;
  return (
    <Dialog title={t(kindNames[kind])} placement="bottom" onClose={onClose}>
      <Stack>
        <Facts>
          <Fact label={t`Period`}>{showPeriod(statement, format)}</Fact>
          <Fact label={t`Paid by`}>{payer ?? t`The house`}</Fact>
          {lines.map((line) => (
            <Fact
              key={`${line.item} ${line.gameGroup} ${line.percent} ${line.subAgent}`}
              label={<LineName line={line} />}
            >
              {showLine(line, format)}
            </Fact>
          ))}
          <Fact label={t(statuses[status].name)}>
            <strong className="accent">{format.exactMoney(statement.amount)}</strong>
          </Fact>
        </Facts>
        {lines.some(({ item }) => item === "play") && (
          <p className="muted">
            <Trans>
              You earn your whole rate on the valid bets of your direct members, sub-agents
              included. On a sub-agent's team you earn your rate less theirs.
            </Trans>
          </p>
        )}
        {note && <Callout icon={<Info />}>{note}</Callout>}
        {status === "unpaid" && (
          <Callout icon={<Info />}>
            <Trans>
              This is tried again every hour, and is paid once the payer's cash covers it.
            </Trans>
          </Callout>
        )}
      </Stack>
    </Dialog>
  );
}

function LineName({ line: { item, gameGroup, subAgent } }: { line: StatementLine }): ReactNode {
  const { t } = useLingui();
  if (!gameGroup) return t(itemNames[item]);
  const bettors = subAgent ? t`Team of ${subAgent}` : t`Direct members`;
  return (
    <span className={styles.play}>
      {t(groupNames[gameGroup])}
      {subAgent !== undefined && <small>{bettors}</small>}
    </span>
  );
}
