import type { Role } from "#contract/admin/staff";
import type { Permission } from "#contract/permissions";
import { checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { StaffCaller } from "./guard.ts";
import { refuse } from "./refusals.ts";
import { OWNER, permissionsOf } from "./rules.ts";

const MOST_ROLES = 50;

export async function listRoles(db: Sql): Promise<Role[]> {
  const roles = await db.selectFrom("staffRoles").selectAll().orderBy("name").execute();
  return roles.map((role) => ({
    ...role,
    permissions: permissionsOf(role.name, role.permissions),
  }));
}

/** Changes to staff take turns, so that two owners cannot each remove the other. */
export async function lockStaffAdministration(tx: Tx): Promise<void> {
  await takeTurns(tx, "staff administration");
}

/** Nobody hands out, or takes over, more than they hold. Only an owner deals with owners. */
export function checkWithinOwnRole(
  caller: StaffCaller,
  role: Pick<Role, "name" | "permissions">,
): Refusal | undefined {
  const { signedIn } = caller;
  const isWithin =
    role.name === OWNER
      ? signedIn.role === OWNER
      : role.permissions.every((permission) => signedIn.permissions.includes(permission));
  return isWithin ? undefined : refuse("role_above_own");
}

interface RoleEdit {
  name: string;
  permissions: Permission[];
  version: number;
  reason?: string;
}

export function saveRole(
  { db }: Platform,
  caller: StaffCaller,
  edit: RoleEdit,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    await lockStaffAdministration(tx);
    const roles = await listRoles(tx);
    const before = roles.find((role) => role.name === edit.name);
    const refusal = checkRoleEdit(caller, edit, before, roles.length);
    if (refusal) return refusal;

    const { name, reason } = edit;
    const saved = { permissions: permissionsOf(name, edit.permissions), version: edit.version + 1 };
    await tx
      .insertInto("staffRoles")
      .values({ name, ...saved })
      .onConflict((conflict) => conflict.column("name").doUpdateSet(saved))
      .execute();
    const change = { before: before?.permissions, after: saved.permissions, reason };
    await recordChange(tx, caller, { action: "role.save", subject: `role:${name}`, ...change });
    return null;
  });
}

function checkRoleEdit(
  caller: StaffCaller,
  edit: RoleEdit,
  before: Role | undefined,
  roleCount: number,
): Refusal | undefined {
  if (edit.name === OWNER) return refuse("owner_role_fixed");
  if (before && edit.version === 0) return refuse("role_exists");
  if (!before && roleCount >= MOST_ROLES) {
    return refuse("staff_limit_reached", { limit: MOST_ROLES });
  }
  return (
    checkVersion(before?.version ?? 0, edit.version) ??
    checkWithinOwnRole(caller, before ?? edit) ??
    checkWithinOwnRole(caller, edit)
  );
}
