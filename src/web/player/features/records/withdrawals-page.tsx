import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { HandCoins } from "lucide-react";
import type { ReactNode } from "react";
import type { WithdrawalStatus } from "#contract/withdrawals";
import { EmptyState } from "#player/ui/states.tsx";
import { PaymentList, type StatusTags } from "./payment-list.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { useWithdrawals } from "./use-records.ts";

const STATUSES: StatusTags<WithdrawalStatus> = {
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
  const empty = (
    <EmptyState icon={<HandCoins />} title={t`No withdrawals yet`}>
      <Trans>Each withdrawal is listed here, with its status and reference.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="withdrawals" query={useWithdrawals()} empty={empty}>
      {(withdrawals) => (
        <PaymentList
          payments={withdrawals}
          tags={STATUSES}
          icon={<HandCoins />}
          pageOf={(id) => `/m/withdraw?withdrawal=${id}`}
        />
      )}
    </RecordsFrame>
  );
}
