import type { Permission } from "#contract/permissions";
import type { Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { permissionsOf } from "./rules.ts";
import { accounts } from "./store.ts";

/** The usernames of the active staff who hold a permission. */
export async function staffWhoMay(db: Sql, permission: Permission): Promise<string[]> {
  const active = await accounts(db).where("active", "=", true).orderBy("username").execute();
  const holders = active.filter(({ role, permissions }) =>
    permissionsOf(role, permissions).includes(permission),
  );
  return holders.map((account) => account.username);
}

/** Work may be given to nobody, or to someone who can do it. */
export async function checkAssignee(
  db: Sql,
  username: string | null,
  permission: Permission,
): Promise<Refusal | undefined> {
  const canDoIt = username === null || (await staffWhoMay(db, permission)).includes(username);
  return canDoIt ? undefined : refuse("staff_cannot_take_this");
}
