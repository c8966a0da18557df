import type { z } from "zod";
import type { brandSchema } from "#contract/site-settings";

export type Brand = z.output<typeof brandSchema>;

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

// Mixed here, because our oldest browsers have no color-mix().
function mix(from: string, towards: string, share: number): string {
  const target = channels(towards);
  const mixed = channels(from).map(
    (value, index) => value + ((target[index] ?? 0) - value) * share,
  );
  return `rgb(${mixed.map(Math.round).join(" ")})`;
}

function isLight(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(hex);
  return red * 0.299 + green * 0.587 + blue * 0.114 > 130;
}

/** The brand's colours as CSS variables. */
export function themeVariables(colours: Brand["colours"]): Record<string, string> {
  const { accent, surface, primary } = colours;
  const variables: Record<string, string> = {
    "--accent-light": mix(accent, "#ffffff", 0.5),
    "--accent-dark": mix(accent, "#a84a00", 0.38),
    "--on-accent": isLight(accent) ? "#241400" : "#ffffff",
    "--raised": mix(surface, primary, 0.14),
  };
  for (const [name, hex] of Object.entries(colours)) {
    variables[`--${name}`] = hex;
    variables[`--${name}-rgb`] = channels(hex).join(" ");
  }
  return variables;
}

export function themeCss(colours: Brand["colours"]): string {
  const declarations = Object.entries(themeVariables(colours)).map((pair) => pair.join(":"));
  return `:root{${declarations.join(";")}}`;
}

/** Too long for one line of a narrow header. */
export function isLongName(name: string): boolean {
  return name.length > 8;
}
