import type { Generated, Selectable } from "kysely";
import type { Deposit, DepositStatus } from "#contract/deposits";
import { type Money, toDecimal } from "#maths/money";
import type { Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    deposits: {
      id: Generated<bigint>;
      publicId: string;
      memberId: bigint;
      method: string;
      amount: Money;
      status: DepositStatus;
      payUrl: string | null;
      createdAt: Date;
      expiresAt: Date;
      paidAt: Date | null;
    };
  }
}

export type DepositRow = Selectable<Tables["deposits"]>;

export function findDeposit(db: Sql, publicId: string): Promise<DepositRow | undefined> {
  return db.selectFrom("deposits").selectAll().where("publicId", "=", publicId).executeTakeFirst();
}

export function presentDeposit(row: DepositRow): Deposit {
  return {
    id: row.publicId,
    method: row.method,
    amount: toDecimal(row.amount),
    status: row.status,
    payUrl: row.payUrl,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  };
}
