import type { OutsideServices } from "#contract/site-settings";
import * as contract from "#contract/system";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { countryOf } from "./countries.ts";
import { brandPictureOf } from "./draw-brand.ts";
import { isRegionRestricted } from "./gates.ts";
import { manifestOf } from "./manifest.ts";
import { describeSite } from "./status.ts";
import { webClipOf } from "./web-clip.ts";

const LIVE_ROBOTS = "User-agent: *\nDisallow: /admin\nDisallow: /m/member/\n";
const DEMO_ROBOTS = "User-agent: *\nDisallow: /\n";

export function mountSiteRoutes(
  router: Router,
  platform: Platform,
  services: OutsideServices,
): void {
  const { config } = platform;

  router.route(contract.readStatus, ({ request }) => describeSite(platform, services, request));
  router.route(contract.readWhiteLabel, async ({ request }) => {
    return (await describeSite(platform, services, request)).info;
  });
  router.route(contract.readCountry, ({ request, origin }) => ({
    ip: origin.address,
    country: countryOf(platform, origin.address) ?? null,
    restricted: isRegionRestricted(platform, request),
  }));
  router.raw(contract.readManifest, () => ({ body: JSON.stringify(manifestOf(platform)) }));
  router.raw(contract.readBrandPicture, async ({ params: { picture } }) => ({
    body: await brandPictureOf(platform, picture),
    type: picture === "share.jpg" ? "image/jpeg" : "image/png",
    headers: { "cache-control": "public, max-age=86400" },
  }));
  router.raw(contract.readWebClip, ({ request, query }) =>
    webClipOf(platform, siteUrlOf(config, request), query.affiliateCode),
  );
  router.raw(contract.readRobots, () => ({
    body: config.mode === "demo" ? DEMO_ROBOTS : LIVE_ROBOTS,
  }));
  router.raw(contract.ping, () => ({
    status: 204,
    headers: { "access-control-allow-origin": "*" },
  }));
}
