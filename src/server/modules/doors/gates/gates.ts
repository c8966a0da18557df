import type { FastifyRequest } from "fastify";
import type { SystemStatus } from "#contract/system";
import {
  hasOpened,
  holdsPass,
  isTestAccount,
  isUnderMaintenance,
  regionSettings,
  settingsOf,
  siteNotOpen,
} from "#modules/base/settings";
import { findUsernameBehind } from "#modules/people/members";
import { isFromThisMachine, originOf } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { countryOf } from "./countries.ts";

const refuse = defineRefusals({
  // Not a 5xx: that would tell a page that its bet may have been taken.
  under_maintenance: {
    status: 423,
    message: "The platform is under maintenance. Please try again later.",
  },
  region_restricted: {
    status: 403,
    message: "Access denied. This site is not available in your location.",
  },
});

/** An address of no known country passes a block list and fails an allow list. */
export function isRegionRestricted(platform: Platform, request: FastifyRequest): boolean {
  const { rule, countries } = settingsOf(platform, regionSettings);
  if (rule === "off" || isFromThisMachine(request)) return false;
  const country = countryOf(platform, originOf(request).address);
  const isListed = country !== undefined && countries.includes(country);
  return rule === "allow" ? !isListed : isListed;
}

/** A script keeps no cookie, so a test account's session does as well as a pass. */
async function isTooEarly(platform: Platform, request: FastifyRequest): Promise<boolean> {
  if (hasOpened(platform) || holdsPass(platform, request)) return false;
  const username = await findUsernameBehind(platform, request);
  return !username || !isTestAccount(platform, username);
}

export async function systemStatusOf(
  platform: Platform,
  request: FastifyRequest,
): Promise<SystemStatus> {
  if (isUnderMaintenance(platform) || (await isTooEarly(platform, request))) return 1;
  return isRegionRestricted(platform, request) ? 2 : 0;
}

export async function refuseWhileClosed(
  platform: Platform,
  request: FastifyRequest,
): Promise<Refusal | undefined> {
  const status = await systemStatusOf(platform, request);
  if (status === 0) return undefined;
  if (status === 2) return refuse("region_restricted");
  return isUnderMaintenance(platform) ? refuse("under_maintenance") : siteNotOpen();
}
