import type { FastifyRequest } from "fastify";
import type { SystemStatus } from "#contract/system";
import { isUnderMaintenance, regionSettings, settingsOf } from "#modules/base/settings";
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

export function systemStatusOf(platform: Platform, request: FastifyRequest): SystemStatus {
  if (isUnderMaintenance(platform)) return 1;
  return isRegionRestricted(platform, request) ? 2 : 0;
}

export function refuseWhileClosed(
  platform: Platform,
  request: FastifyRequest,
): Refusal | undefined {
  const status = systemStatusOf(platform, request);
  if (status === 0) return undefined;
  return refuse(status === 1 ? "under_maintenance" : "region_restricted");
}
