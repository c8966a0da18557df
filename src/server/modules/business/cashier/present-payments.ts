import type { Deposit } from "#contract/deposits";
import type { Withdrawal } from "#contract/withdrawals";
import { toDecimal } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { netOf, withdrawalMoves } from "./rules.ts";
import { cashierSettings } from "./settings.ts";
import type { DepositRow, WithdrawalRow } from "./tables.ts";

export function presentDeposit(row: DepositRow): Deposit {
  const { method, methodName, status, holdReason, payee, transferReference, note } = row;
  return {
    id: row.publicId,
    method,
    methodName,
    status,
    holdReason,
    payUrl: status === "pending" ? row.payUrl : null,
    qrCode: status === "pending" ? row.qrCode : null,
    payee,
    transferReference,
    note,
    amount: toDecimal(row.amount),
    fee: toDecimal(row.fee),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  };
}

export function presentWithdrawal(platform: Platform, row: WithdrawalRow): Withdrawal {
  const { destination, status, closingReference, note } = row;
  return {
    id: row.publicId,
    destination,
    amount: toDecimal(row.amount),
    fee: toDecimal(row.fee),
    net: toDecimal(netOf(row)),
    status,
    canCancel:
      settingsOf(platform, cashierSettings).mayCancel && "cancel" in withdrawalMoves[status],
    closingReference,
    note,
    createdAt: row.createdAt.toISOString(),
    paidAt: row.paidAt?.toISOString() ?? null,
  };
}
