import type { FastifyRequest } from "fastify";
import type { SignedIn } from "#contract/admin/session";
import type { Endpoint } from "#contract/endpoint";
import { type Permission, permissions } from "#contract/permissions";
import type { Author } from "#modules/base/audit";
import { originOf } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { heldKeys, noteUse, stateOf } from "./api-keys.ts";
import { refuse } from "./refusals.ts";
import { describeSignedIn, isSessionOpen, permissionsOf } from "./rules.ts";
import { accounts } from "./store.ts";

export interface StaffCaller extends Author {
  id: bigint;
  tokenHash: string;
  signedIn: SignedIn;
  may(permission: Permission): boolean;
}

declare module "#platform/http/call" {
  interface Callers {
    staff: StaffCaller;
  }
}

export const SESSION_COOKIE = "evenhand_staff";

/** The cookie is SameSite=Strict too, but that alone would trust a sibling subdomain or port. */
export function refuseCrossSite(
  { config }: Platform,
  request: FastifyRequest,
): Refusal | undefined {
  const { origin, "sec-fetch-site": site } = request.headers;
  const isOwnOrigin =
    !origin || origin === config.publicUrl || origin.replace(/^https?:\/\//, "") === request.host;
  const isOwnSite = !site || site === "same-origin" || site === "none";
  return isOwnOrigin && isOwnSite ? undefined : refuse("cross_site_request");
}

export async function identifyStaff(
  platform: Platform,
  request: FastifyRequest,
  endpoint: Endpoint,
): Promise<StaffCaller | Refusal> {
  const { db, clock, config } = platform;
  const [, key] = /^Bearer +(ehk_\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
  if (key) return identifyKey(platform, request, endpoint, hashToken(key));
  const crossSite = refuseCrossSite(platform, request);
  if (crossSite) return crossSite;

  const now = clock.now();
  const tokenHash = hashToken(request.cookies[SESSION_COOKIE] ?? "");
  const account = await accounts(db)
    .innerJoin("staffSessions", "staffSessions.staffId", "staff.id")
    .select(["staffSessions.createdAt as startedAt", "lastActiveAt"])
    .where("tokenHash", "=", tokenHash)
    .executeTakeFirst();
  if (!account?.active || !isSessionOpen(account, now)) return refuse("staff_not_signed_in");

  const signedIn = describeSignedIn(account, config.mode);
  const refusal = checkPermission(signedIn, endpoint.permission);
  if (refusal) return refusal;
  if (!endpoint.poll) {
    await db
      .updateTable("staffSessions")
      .set({ lastActiveAt: now })
      .where("tokenHash", "=", tokenHash)
      .execute();
  }
  const { id, username } = account;
  const may = (permission: Permission): boolean => signedIn.permissions.includes(permission);
  return { id, username, address: originOf(request).address, now, tokenHash, signedIn, may };
}

/**
 * A key acts as the person who made it, so that it shares their thresholds and they cannot confirm
 * what it proposes. It holds only what their role still does.
 */
async function identifyKey(
  { db, clock }: Platform,
  request: FastifyRequest,
  { permission: needed }: Endpoint,
  tokenHash: string,
): Promise<StaffCaller | Refusal> {
  const now = clock.now();
  const key = await heldKeys(db).where("tokenHash", "=", tokenHash).executeTakeFirst();
  if (!key || stateOf(key, now) !== "active") return refuse("key_not_valid");
  const { username, role } = key;
  const held = permissionsOf(role, key.rolePermissions).filter((permission) =>
    key.permissions.includes(permission),
  );
  const may = (permission: Permission): boolean => held.includes(permission);
  if (!needed || needed === "own-account") return refuse("key_for_people");
  if (!may(needed)) return refuse("key_not_permitted", { permission: needed });

  const author = { username, address: originOf(request).address, now, apiKey: key.name };
  await noteUse(db, key, author);
  const signedIn = { username, role, permissions: held, hasTotp: false, firstStep: null };
  // Apart from the accounts' ids, so that a busy script does not use up its holder's quota.
  return { ...author, id: -key.id, tokenHash, signedIn, may };
}

/** A staff route that names no permission admits nobody. */
function checkPermission(signedIn: SignedIn, needed: Endpoint["permission"]): Refusal | undefined {
  if (needed === "own-account") return undefined;
  if (signedIn.firstStep) return refuse("staff_first_step");
  if (needed && signedIn.permissions.includes(needed)) return undefined;
  return refuse("staff_not_permitted", {
    permission: needed ? permissions[needed] : "nothing that a role can hold",
  });
}
