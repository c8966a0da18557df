import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { HandCoins } from "lucide-react";
import type { ReactNode } from "react";
import type { WithdrawalStatus } from "#contract/withdrawals";
import { useFormat } from "#player/session/use-format.ts";
import { Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { useWithdrawals } from "./use-records.ts";

const STATUSES: Record<
  WithdrawalStatus,
  { label: MessageDescriptor; tone?: "positive" | "negative" | "accent" }
> = {
  requested: { label: msg`In review`, tone: "accent" },
  escalated: { label: msg`In review`, tone: "accent" },
  approved: { label: msg`Approved`, tone: "accent" },
  sending: { label: msg`Sending`, tone: "accent" },
  paid: { label: msg`Paid`, tone: "positive" },
  cancelled: { label: msg`Cancelled` },
  rejected: { label: msg`Declined`, tone: "negative" },
  failed: { label: msg`Failed`, tone: "negative" },
  reversed: { label: msg`Came back`, tone: "negative" },
};

export function WithdrawalsPage(): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const empty = (
    <EmptyState icon={<HandCoins />} title={t`No withdrawals yet`}>
      <Trans>Each withdrawal is listed here, with its status and reference.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="withdrawals" query={useWithdrawals()} empty={empty}>
      {(withdrawals) => (
        <List>
          {withdrawals.map(({ id, amount, status, createdAt }) => (
            <Row
              key={id}
              icon={<HandCoins />}
              title={money(amount)}
              detail={dateTime(createdAt)}
              end={<Tag tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Tag>}
              href={`/m/withdraw?withdrawal=${id}`}
            />
          ))}
        </List>
      )}
    </RecordsFrame>
  );
}
