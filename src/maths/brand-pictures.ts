/** Each picture's size, and how much of its width and height the logo may fill. */
export const BRAND_PICTURES = {
  "favicon.png": { width: 96, height: 96, filled: 0.92 },
  "apple-touch-icon.png": { width: 180, height: 180, filled: 0.8 },
  "icon-192.png": { width: 192, height: 192, filled: 0.8 },
  "icon-512.png": { width: 512, height: 512, filled: 0.8 },
  // A phone may crop this one to a circle of 80%, and this square fits inside it.
  "icon-maskable-512.png": { width: 512, height: 512, filled: 0.56 },
  "share.jpg": { width: 1200, height: 630, filled: 0.56 },
};

export type BrandPicture = keyof typeof BRAND_PICTURES;

export const DEFAULT_BRAND_NAME = "Evenhand";

export interface Look {
  name: string;
  logoUrl: string | null;
  colours: { background: string; primary: string };
}

/** Changes with everything that the pictures are made from. */
export function stampOf({ logoUrl, colours }: Look): string {
  return `${logoUrl?.slice(-17, -5) ?? ""}${colours.background}${colours.primary}`.replace(
    /\W/g,
    "",
  );
}

/** Without a logo the built-in icons serve. The built-in share card serves only under its own name. */
export function brandPictureUrl(brand: Look, picture: BrandPicture): string {
  const drawn = `/brand/${picture}?v=${stampOf(brand)}`;
  if (brand.logoUrl) return drawn;
  if (picture === "share.jpg") return brand.name === DEFAULT_BRAND_NAME ? "/art/share.jpg" : drawn;
  return picture === "favicon.png" ? "/icons/favicon.svg" : `/icons/${picture}`;
}
