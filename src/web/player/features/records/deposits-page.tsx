import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import type { DepositRecord } from "#contract/records";
import { useFormat } from "#player/session/use-format.ts";
import { Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { useDeposits } from "./use-records.ts";

const STATUSES: Record<
  DepositRecord["status"],
  { label: MessageDescriptor; tone?: "positive" | "negative" | "accent" }
> = {
  paid: { label: msg`Received`, tone: "positive" },
  pending: { label: msg`Waiting`, tone: "accent" },
  failed: { label: msg`Not paid`, tone: "negative" },
  expired: { label: msg`Expired` },
  review: { label: msg`In review`, tone: "accent" },
  held: { label: msg`On hold`, tone: "accent" },
  cancelled: { label: msg`Cancelled` },
  rejected: { label: msg`Declined`, tone: "negative" },
  returned: { label: msg`Sent back` },
};

export function DepositsPage(): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const empty = (
    <EmptyState icon={<ReceiptText />} title={t`No deposits yet`}>
      <Trans>Each deposit is listed here, with its status and reference.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="deposits" query={useDeposits()} empty={empty}>
      {(deposits) => (
        <List>
          {deposits.map(({ id, amount, status, createdAt }) => (
            <Row
              key={id}
              icon={<ReceiptText />}
              title={money(amount)}
              detail={dateTime(createdAt)}
              end={<Tag tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Tag>}
              href={`/m/voucherCenter?deposit=${id}`}
            />
          ))}
        </List>
      )}
    </RecordsFrame>
  );
}
