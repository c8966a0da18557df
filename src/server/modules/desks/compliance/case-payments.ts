import { type RawBuilder, sql } from "kysely";
import type { Sql } from "#platform/database/sql";
import type { Payment } from "./store.ts";

/** A watched payment, with what the cashier knows of it. */
export interface CasePayment extends Payment {
  publicId: string;
  username: string;
  type: string;
  status: string;
  method: string | null;
  outsideReference: string | null;
  /** The other member of a transfer. */
  counterpart: string | null;
  bankName: string | null;
  sealedAccount: string | null;
}

const MOST_OFFERED = 100;

async function describe(db: Sql, chosen: RawBuilder<unknown>): Promise<CasePayment[]> {
  const { rows } = await sql<CasePayment>`
    select watched.*, members.public_id, members.username,
      case when source = 'transfer' then 'transfer ' || split_part(reference, ' ', 3) else source end as type,
      coalesce(deposits.status, withdrawals.status, 'paid') as status,
      coalesce(deposits.method_name, withdrawals.method_name) as method,
      coalesce(provider_payment_id, transfer_reference, withdrawals.closing_reference) as outside_reference,
      others.username as counterpart, bank_name, payout_accounts.sealed_details as sealed_account
    from (${chosen}) as watched
    cross join lateral (
      select split_part(reference, ' ', 1) as source, split_part(reference, ' ', 2) as source_id
    ) as parts
    join members on members.id = watched.member_id
    left join deposits on source = 'deposit' and deposits.public_id = source_id
    left join withdrawals on source = 'withdrawal' and withdrawals.public_id = source_id
    left join payout_accounts on payout_accounts.id = withdrawals.account_id
    left join member_transfers
      on member_transfers.id = case when source = 'transfer' then source_id::bigint end
    left join members as others
      on others.id = case direction when 'deposit' then sender_id else receiver_id end
    order by watched.at, reference`.execute(db);
  return rows;
}

/** Oldest first. */
export function paymentsOfCase(db: Sql, caseId: bigint): Promise<CasePayment[]> {
  return describe(
    db,
    sql`select watched_payments.* from compliance_case_payments join watched_payments using (reference)
      where case_id = ${caseId}`,
  );
}

export function latestPaymentsOf(db: Sql, memberIds: bigint[]): Promise<CasePayment[]> {
  return describe(
    db,
    sql`select * from watched_payments where member_id = any(${memberIds}::bigint[])
      order by at desc limit ${MOST_OFFERED}`,
  );
}
