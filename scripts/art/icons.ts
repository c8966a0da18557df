import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import notoIcons from "@iconify-json/noto/icons.json" with { type: "json" };

type IconSet = Record<string, { body: string } | undefined>;

/** A centre and a size. */
export type Spot = [x: number, y: number, size: number];

function bodyOf(icons: IconSet, name: string): string {
  const icon = icons[name];
  if (!icon) throw new Error(`There is no icon "${name}"`);
  return icon.body;
}

export function placed(body: string, [x, y, size]: Spot, box: number, turn = 0): string {
  const centring = `translate(${-box / 2} ${-box / 2})`;
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size / box}) ${centring}">${body}</g>`;
}

export function filtered(filter: "soft" | "glow" | "shadow" | "bevel", body: string): string {
  return `<g filter="url(#${filter})">${body}</g>`;
}

/** A one-colour icon from game-icons. */
export function emblem(name: string, spot: Spot, fill = "url(#gold)"): string {
  return placed(bodyOf(gameIcons.icons, name).replaceAll("currentColor", fill), spot, 512);
}

export function goldEmblem(name: string, spot: Spot): string {
  return filtered("bevel", emblem(name, spot));
}

/** A full-colour object from Noto. */
export function prop(name: string, spot: Spot, turn = 0): string {
  return filtered("shadow", placed(bodyOf(notoIcons.icons, name), spot, 128, turn));
}
