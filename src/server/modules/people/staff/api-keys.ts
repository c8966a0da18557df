import type { Generated } from "kysely";
import type { ApiKey, NewKey } from "#contract/admin/api-keys";
import {
  PERMISSIONS_OF_PEOPLE,
  type Permission,
  permissions,
  withViews,
} from "#contract/permissions";
import { type Author, recordChange } from "#modules/base/audit";
import { DAY, HOUR, MINUTE, shifted } from "#platform/clock";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type RowOf, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { createToken, hashToken } from "#platform/tokens";

declare module "#platform/database/sql" {
  interface Tables {
    apiKeys: {
      id: Generated<bigint>;
      name: string;
      tokenHash: string;
      hint: string;
      permissions: string[];
      staffId: bigint;
      createdAt: Date;
      expiresAt: Date;
      revokedAt: Date | null;
      lastUsedAt: Date | null;
      lastAddress: string | null;
    };
  }
}

const MOST_ACTIVE_KEYS = 50;

const refuse = defineRefusals({
  key_name_taken: { status: 409, field: "name", message: "A key has had this name. Pick another." },
  key_above_role: {
    status: 403,
    field: "permissions",
    message: "A key of yours cannot hold “{permission}”.",
  },
  too_many_keys: { status: 422, message: "At most {limit} keys are active. Revoke one first." },
  key_not_active: { status: 404, message: "There is no such key, or it is revoked already." },
});

export function heldKeys(db: Sql) {
  return db
    .selectFrom("apiKeys")
    .innerJoin("staff", "staff.id", "apiKeys.staffId")
    .innerJoin("staffRoles", "staffRoles.name", "staff.role")
    .selectAll("apiKeys")
    .select(["username", "role", "active", "staffRoles.permissions as rolePermissions"]);
}

export type HeldKey = RowOf<typeof heldKeys>;

export function stateOf({ revokedAt, expiresAt, active }: HeldKey, now: Date): ApiKey["state"] {
  if (revokedAt) return "revoked";
  if (expiresAt <= now) return "expired";
  return active ? "active" : "holder_inactive";
}

export async function listApiKeys({ db, clock }: Platform, paging: Paging): Promise<Page<ApiKey>> {
  const keys = await heldKeys(db).$call(newestFirst(paging, "apiKeys.id")).execute();
  return toPage(keys, paging.limit, (key) => ({
    ...key,
    id: String(key.id),
    holder: key.username,
    state: stateOf(key, clock.now()),
    expiresAt: key.expiresAt.toISOString(),
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
  }));
}

export async function addApiKey(
  { db }: Platform,
  caller: Author & { may(permission: Permission): boolean },
  { name, days, permissions: asked }: NewKey,
): Promise<{ id: string; key: string } | Refusal> {
  const held = withViews(asked);
  const denied = held.find((one) => !caller.may(one) || PERMISSIONS_OF_PEOPLE.includes(one));
  if (denied) return refuse("key_above_role", { permission: permissions[denied] });
  const key = `ehk_${createToken()}`;
  const terms = { name, permissions: held, expiresAt: shifted(caller.now, days * DAY) };

  return inTransaction(db, async (tx) => {
    await takeTurns(tx, "api keys");
    const running = tx.selectFrom("apiKeys").select("id").where("expiresAt", ">", caller.now);
    if ((await running.where("revokedAt", "is", null).execute()).length >= MOST_ACTIVE_KEYS)
      return refuse("too_many_keys", { limit: MOST_ACTIVE_KEYS });
    const staffId = tx.selectFrom("staff").select("id").where("username", "=", caller.username);
    const secret = { tokenHash: hashToken(key), hint: key.slice(-4) };
    const added = await tx
      .insertInto("apiKeys")
      .values({ ...terms, ...secret, staffId, createdAt: caller.now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!added) return refuse("key_name_taken");
    await recordChange(tx, caller, { action: "key.add", subject: `key:${name}`, after: terms });
    return { id: String(added.id), key };
  });
}

export function revokeApiKey(
  db: Sql,
  author: Author,
  id: bigint,
  reason: string,
): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const revoked = await tx
      .updateTable("apiKeys")
      .set({ revokedAt: author.now })
      .where((where) => where.and({ id, revokedAt: null }))
      .returning("name")
      .executeTakeFirst();
    if (!revoked) return refuse("key_not_active");
    await recordChange(tx, author, {
      action: "key.revoke",
      subject: `key:${revoked.name}`,
      reason,
    });
    return null;
  });
}

/** Whoever had the account may have made a key, so none outlives its closing or a reset. */
export async function revokeKeysOf(tx: Tx, author: Author, staffId: bigint): Promise<void> {
  const revoked = await tx
    .updateTable("apiKeys")
    .set({ revokedAt: author.now })
    .where((where) => where.and({ staffId, revokedAt: null }))
    .where("expiresAt", ">", author.now)
    .returning("name")
    .execute();
  const reason = "Its maker's account was switched off or reset";
  for (const { name } of revoked) {
    await recordChange(tx, author, { action: "key.revoke", subject: `key:${name}`, reason });
  }
}

/** Every change is logged by itself. For reads, the log has a line an hour, and one for a new address. */
export async function noteUse(db: Sql, key: HeldKey, author: Author): Promise<void> {
  const { now, address } = author;
  const isIn = (span: number): boolean =>
    Math.floor(now.getTime() / span) === Math.floor((key.lastUsedAt?.getTime() ?? 0) / span);
  if (isIn(MINUTE) && address === key.lastAddress) return;
  const use = { lastUsedAt: now, lastAddress: address };
  await db.updateTable("apiKeys").set(use).where("id", "=", key.id).execute();
  if (isIn(HOUR) && address === key.lastAddress) return;
  await recordChange(db, author, { action: "key.use", subject: `key:${key.name}` });
}
