import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { BRAND_PICTURES, type BrandPicture, type Look, stampOf } from "#maths/brand-pictures";
import { brandSettings, settingsOf } from "#modules/base/settings";
import { findUpload } from "#modules/base/uploads";
import { packagePath } from "#platform/package-files";
import { type Platform, perProcess } from "#platform/platform";

const drawnOf = perProcess(() => new Map<BrandPicture, { stamp: string; file: Promise<Buffer> }>());

/** Drawn when first asked for, and again once the logo or the colours have changed. */
export function brandPictureOf(platform: Platform, picture: BrandPicture): Promise<Buffer> {
  const brand = settingsOf(platform, brandSettings);
  const [drawn, stamp] = [drawnOf(platform), stampOf(brand)];
  const kept = drawn.get(picture);
  if (kept?.stamp === stamp) return kept.file;
  const file = draw(platform, brand, picture);
  drawn.set(picture, { stamp, file });
  file.catch(() => drawn.delete(picture));
  return file;
}

function readBuiltInIcon(name: string): Promise<Buffer> {
  const folder = existsSync(packagePath("dist/web/icons")) ? "dist/web" : "src/web/public";
  return readFile(packagePath(folder, "icons", name));
}

async function draw({ db }: Platform, brand: Look, picture: BrandPicture): Promise<Buffer> {
  // Only an upload is read: the server fetches no address that staff give it.
  const logo = brand.logoUrl && (await findUpload(db, brand.logoUrl.replace("/uploads/", "")));
  if (!logo && picture === "apple-touch-icon.png") return readBuiltInIcon(picture);

  const { default: sharp } = await import("sharp");
  const { width, height, filled } = BRAND_PICTURES[picture];
  const fitted = await sharp(logo || (await readBuiltInIcon("icon-512.png")))
    .resize(Math.round(width * filled), Math.round(height * filled), { fit: "inside" })
    .png()
    .toBuffer();
  const whole = sharp(groundOf(brand, width, height)).composite([{ input: fitted }]);
  return (picture === "share.jpg" ? whole.jpeg({ quality: 88 }) : whole.png()).toBuffer();
}

/** The site's background, which the logo was chosen for, with a glow of its main colour. */
function groundOf({ colours }: Look, width: number, height: number): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <radialGradient id="glow" r="0.7">
      <stop stop-color="${colours.primary}" stop-opacity="0.4"/>
      <stop offset="1" stop-color="${colours.primary}" stop-opacity="0"/>
    </radialGradient>
    <rect width="100%" height="100%" fill="${colours.background}"/>
    <rect width="100%" height="100%" fill="url(#glow)"/>
  </svg>`);
}
