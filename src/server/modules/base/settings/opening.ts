import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { HOUR, SECOND } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { defineSection } from "./sections.ts";
import { type SettingsSource, settingsOf } from "./settings.ts";

/** A new live site is closed to all but staff and its test accounts. It opens once, for good. */
export const openingSettings = defineSection(
  "opening",
  z.object({ isOpen: z.boolean(), testAccounts: z.array(z.string()) }),
  ({ mode }) => ({ isOpen: mode === "demo", testAccounts: [] }),
);

/** Lets a browser into a site that has not opened. Staff hold one without a username. */
const pass = z.object({ passUntil: z.number(), username: z.string().optional() });

const PASS_COOKIE = "early_pass";
const PASS_LIFETIME = 12 * HOUR;

const refuse = defineRefusals({
  // Not a 5xx, for the reason that maintenance is not.
  site_not_open: { status: 423, message: "This site has not opened yet. Please come back later." },
});

export function siteNotOpen(): Refusal {
  return refuse("site_not_open");
}

export function hasOpened(platform: SettingsSource): boolean {
  return settingsOf(platform, openingSettings).isOpen;
}

export function isTestAccount(platform: Platform, username: string): boolean {
  return settingsOf(platform, openingSettings).testAccounts.includes(username);
}

export function issuePass(platform: Platform, reply: FastifyReply, username?: string): void {
  const passUntil = platform.clock.now().getTime() + PASS_LIFETIME;
  reply.setCookie(PASS_COOKIE, platform.keyring.seal(JSON.stringify({ passUntil, username })), {
    path: "/",
    httpOnly: true,
    // Lax, so that it comes back with a player from a payment page.
    sameSite: "lax",
    secure: platform.config.mode === "live",
    maxAge: PASS_LIFETIME / SECOND,
  });
}

function readPass(platform: Platform, request: FastifyRequest): z.output<typeof pass> | undefined {
  const sealed = request.cookies[PASS_COOKIE];
  if (!sealed) return undefined;
  try {
    const held = pass.parse(JSON.parse(platform.keyring.open(sealed).toString()));
    return held.passUntil > platform.clock.now().getTime() ? held : undefined;
  } catch {
    return undefined;
  }
}

/** A test account's pass ends when the account leaves the list. */
export function holdsPass(platform: Platform, request: FastifyRequest): boolean {
  const held = readPass(platform, request);
  return held !== undefined && (!held.username || isTestAccount(platform, held.username));
}

/** For a login that has proved itself. Until the site opens, others get in only in staff's browsers. */
export function letTestAccountIn(
  platform: Platform,
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
  username: string,
): Refusal | undefined {
  if (hasOpened(platform)) return undefined;
  const held = readPass(platform, request);
  if (held && !held.username) return undefined;
  if (!isTestAccount(platform, username)) return siteNotOpen();
  issuePass(platform, reply, username);
  return undefined;
}
