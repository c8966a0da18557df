import type * as staff from "#contract/admin/staff";
import type { ReplyOf } from "#contract/endpoint";
import type { Sql } from "#platform/database/sql";
import { listRoles } from "./roles.ts";
import { accounts } from "./store.ts";

export async function listStaff(db: Sql): Promise<ReplyOf<typeof staff.listStaff>> {
  return {
    staff: (await accounts(db).orderBy("username").execute()).map((account) => ({
      ...account,
      id: String(account.id),
      hasTotp: account.totpConfirmed,
      lastLoginAt: account.lastLoginAt?.toISOString() ?? null,
    })),
    roles: await listRoles(db),
  };
}
