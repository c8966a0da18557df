import { brandPictureUrl } from "#maths/brand-pictures";
import { brandSettings, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { seoTextOf } from "./status.ts";

const type = "image/png";

export function manifestOf(platform: Platform): object {
  const brand = settingsOf(platform, brandSettings);
  const { name, colours } = brand;
  return {
    id: "/m/home",
    name,
    short_name: name,
    description: seoTextOf(platform).find((entry) => entry.path === "/m/home")?.description,
    start_url: "/m/home",
    scope: "/",
    display: "standalone",
    background_color: colours.background,
    theme_color: colours.background,
    icons: [
      { src: brandPictureUrl(brand, "icon-192.png"), sizes: "192x192", type },
      { src: brandPictureUrl(brand, "icon-512.png"), sizes: "512x512", type },
      {
        src: brandPictureUrl(brand, "icon-maskable-512.png"),
        sizes: "512x512",
        type,
        purpose: "maskable",
      },
    ],
  };
}
