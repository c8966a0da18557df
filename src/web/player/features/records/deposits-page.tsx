import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { ReceiptText } from "lucide-react";
import type { ReactNode } from "react";
import type { DepositRecord } from "#contract/records";
import { EmptyState } from "#player/ui/states.tsx";
import { PaymentList, type StatusTags } from "./payment-list.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { useDeposits } from "./use-records.ts";

const STATUSES: StatusTags<DepositRecord["status"]> = {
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
  const empty = (
    <EmptyState icon={<ReceiptText />} title={t`No deposits yet`}>
      <Trans>Each deposit is listed here, with its status and reference.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="deposits" query={useDeposits()} empty={empty}>
      {(deposits) => (
        <PaymentList
          payments={deposits}
          tags={STATUSES}
          icon={<ReceiptText />}
          pageOf={(id) => `/m/voucherCenter?deposit=${id}`}
        />
      )}
    </RecordsFrame>
  );
}
