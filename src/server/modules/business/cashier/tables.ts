import type { ColumnType, Generated, Selectable } from "kysely";
import type { Difference, Direction, VoucherBatch } from "#contract/admin/payment-setup";
import type { DepositStatus, HoldReason, Payee } from "#contract/deposits";
import type { WithdrawalStatus } from "#contract/withdrawals";
import type { Money } from "#maths/money";
import type { Tables } from "#platform/database/sql";
import type { Bank } from "./providers.ts";

type PayeeColumn = ColumnType<Payee | null, Payee | null | undefined, Payee | null>;

interface Payment {
  id: Generated<bigint>;
  publicId: string;
  memberId: bigint;
  method: string;
  methodName: string;
  provider: string;
  amount: Money;
  fee: Money;
  closingReference: string | null;
  note: string | null;
  claimedBy: string | null;
  approvedBy: string | null;
  closedBy: string | null;
  createdAt: Date;
  checkedAt: Date | null;
  paidAt: Date | null;
}

declare module "#platform/database/sql" {
  interface Tables {
    paymentMethods: {
      code: string;
      direction: Direction;
      provider: string;
      channel: string;
      name: string;
      enabled: Generated<boolean>;
      minimum: Money;
      maximum: Money;
      feeBasisPoints: Generated<number>;
      feeFixed: Generated<Money>;
      payee: PayeeColumn;
      position: Generated<number>;
      version: Generated<number>;
    };
    deposits: Payment & {
      askedAmount: Money;
      status: DepositStatus;
      holdReason: HoldReason | null;
      repeats: string | null;
      payUrl: string | null;
      qrCode: string | null;
      payee: PayeeColumn;
      providerRequestId: string | null;
      providerPaymentId: string | null;
      transferReference: string | null;
      expiresAt: Date;
      receivedAt: Date | null;
    };
    depositReceipts: { depositId: bigint; sealed: string };

    voucherBatches: {
      id: Generated<bigint>;
      name: string;
      amount: Money;
      count: number;
      status: VoucherBatch["status"];
      createdBy: string;
      approvedBy: string | null;
      createdAt: Date;
      expiresAt: Date;
    };
    vouchers: { codeHash: string; sealedCode: string; batchId: bigint; depositId: bigint | null };
    payoutAccounts: {
      id: Generated<bigint>;
      memberId: bigint;
      method: string;
      bankName: string | null;
      bankProvider: string | null;
      bankCode: string | null;
      sealedDetails: string;
      lastDigits: string;
      fingerprint: string;

      createdAt: Date;
      removedAt: Date | null;
    };
    payoutBanks: Bank & { provider: string };
    withdrawals: Payment & {
      accountId: bigint;
      destination: string;
      channel: string;
      status: WithdrawalStatus;
      firstApprovedBy: string | null;
      /** Who in compliance let it go, where the player matches the restricted list. */
      releasedBy: string | null;
      /** The part that had not been staked once, and is owed again if it comes back. */
      unstaked: Generated<Money>;
      reversedAt: Date | null;
      /** For staff alone: why it failed, or what is odd about it while it is being sent. */
      providerAnswer: string | null;
      sentAt: Date | null;
    };
    reconciliations: {
      provider: string;
      day: string;
      compared: number;
      differences: number;
      ranAt: Date;
    };
    reconciliationFailures: { provider: string; day: string; cause: string; failedAt: Date };
    paymentDifferences: {
      id: Generated<bigint>;
      provider: string;
      direction: Direction;
      reference: string;
      kind: Difference["kind"];
      ours: Money | null;
      theirs: Money | null;
      foundAt: Date;
      resolvedBy: string | null;
      resolution: string | null;
    };
  }
}

export type MethodRow = Selectable<Tables["paymentMethods"]>;
export type DepositRow = Selectable<Tables["deposits"]>;
export type WithdrawalRow = Selectable<Tables["withdrawals"]>;
export type AccountRow = Selectable<Tables["payoutAccounts"]>;
