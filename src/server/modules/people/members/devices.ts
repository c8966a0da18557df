import { randomBytes } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { DAY, SECOND, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { type Origin, originOf } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { createToken, hashToken } from "#platform/tokens";

declare module "#platform/database/sql" {
  interface Tables {
    rememberedLogins: { tokenHash: string; memberId: bigint; deviceId: string; expiresAt: Date };
  }
}

export interface Browser {
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Device extends Origin {
  deviceId: string;
}

const DEVICE_COOKIE = "device";
const REMEMBER_COOKIE = "remembered";
const DEVICE_LIFETIME = 400 * DAY;
const REMEMBER_LIFETIME = 30 * DAY;

function setCookie(
  { config }: Platform,
  { reply }: Browser,
  name: string,
  value: string,
  lifetime: number,
): void {
  reply.setCookie(name, value, {
    path: "/wps",
    httpOnly: true,
    sameSite: "strict",
    secure: config.mode === "live",
    maxAge: lifetime / SECOND,
  });
}

/** Where a call came from. A browser that has no id yet is given one. */
export function deviceOf(platform: Platform, browser: Browser): Device {
  const { cookies } = browser.request;
  const known = cookies[DEVICE_COOKIE] ?? "";
  const deviceId = /^[0-9a-f]{32}$/.test(known) ? known : randomBytes(16).toString("hex");
  cookies[DEVICE_COOKIE] = deviceId;
  setCookie(platform, browser, DEVICE_COOKIE, deviceId, DEVICE_LIFETIME);
  return { ...originOf(browser.request), deviceId };
}

function credentialHashOf({ request }: Browser): string {
  return hashToken(request.cookies[REMEMBER_COOKIE] ?? "");
}

export async function rememberedMemberId(
  { db, clock }: Platform,
  browser: Browser,
): Promise<bigint | undefined> {
  const row = await db
    .selectFrom("rememberedLogins")
    .select("memberId")
    .where("tokenHash", "=", credentialHashOf(browser))
    .where("expiresAt", ">", clock.now())
    .executeTakeFirst();
  return row?.memberId;
}

export async function rememberLogin(
  platform: Platform,
  browser: Browser,
  memberId: bigint,
): Promise<void> {
  const token = createToken();
  const { deviceId } = deviceOf(platform, browser);
  const expiresAt = shifted(platform.clock.now(), REMEMBER_LIFETIME);
  await platform.db
    .insertInto("rememberedLogins")
    .values({ tokenHash: hashToken(token), memberId, deviceId, expiresAt })
    .execute();
  setCookie(platform, browser, REMEMBER_COOKIE, token, REMEMBER_LIFETIME);
}

export async function forgetLogin(platform: Platform, browser: Browser): Promise<void> {
  if (!browser.request.cookies[REMEMBER_COOKIE]) return;
  await platform.db
    .deleteFrom("rememberedLogins")
    .where("tokenHash", "=", credentialHashOf(browser))
    .execute();
  setCookie(platform, browser, REMEMBER_COOKIE, "", 0);
}

export async function revokeRememberedLogins(db: Sql, memberId: bigint): Promise<void> {
  await db.deleteFrom("rememberedLogins").where("memberId", "=", memberId).execute();
}
